#include "render/vector_text.h"

#include "base/memory.h"
#include "render/fonts.h"

#include <cairo-ft.h>
#include <hb.h>
#include <stdlib.h>

struct VectorFace {
    const unsigned char *bytes;
    cairo_font_face_t *outlines;
    hb_font_t *shaper;
    double units; // to the em
};

static void close_library(void *library)
{
    FT_Done_FreeType(library);
}

// Cairo may keep a face in its cache, so the face owns the library that it came from.
static cairo_font_face_t *open_outlines(const EmbeddedFile *file)
{
    static const cairo_user_data_key_t KEY;
    FT_Library library = NULL;
    FT_Face face = NULL;
    if (FT_Init_FreeType(&library) ||
        FT_New_Memory_Face(library, file->bytes, (FT_Long)file->size, 0, &face))
        abort(); // SDL_ttf has opened these very bytes, so memory has run out
    cairo_font_face_t *outlines =
        cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    cairo_font_face_set_user_data(outlines, &KEY, library, close_library);
    return outlines;
}

static const VectorFace *face_of(Typesetter *typesetter, const EmbeddedFile *file)
{
    for (size_t i = 0; i < typesetter->count; i++)
        if (typesetter->faces[i].bytes == file->bytes)
            return &typesetter->faces[i];
    hb_blob_t *blob = hb_blob_create((const char *)file->bytes, (unsigned)file->size,
                                     HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *face = hb_face_create(blob, 0);
    typesetter->faces = memory_grow(typesetter->faces, &typesetter->capacity, typesetter->count + 1,
                                    sizeof(VectorFace));
    typesetter->faces[typesetter->count] = (VectorFace){
        file->bytes, open_outlines(file), hb_font_create(face), hb_face_get_upem(face)};
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return &typesetter->faces[typesetter->count++];
}

void typesetter_destroy(Typesetter *typesetter)
{
    for (size_t i = 0; i < typesetter->count; i++) {
        cairo_font_face_destroy(typesetter->faces[i].outlines);
        hb_font_destroy(typesetter->faces[i].shaper);
    }
    free(typesetter->faces);
}

// Says which bytes each glyph stands for, so that a PDF's text can be copied. Returns how many.
static int list_clusters(const hb_glyph_info_t *glyphs, unsigned count, size_t length,
                         cairo_text_cluster_t *clusters)
{
    int made = 0;
    for (unsigned first = 0, end = 0; first < count; first = end) {
        while (end < count && glyphs[end].cluster == glyphs[first].cluster)
            end++;
        size_t last_byte = end < count ? glyphs[end].cluster : length;
        clusters[made++] =
            (cairo_text_cluster_t){(int)(last_byte - glyphs[first].cluster), (int)(end - first)};
    }
    return made;
}

// Moves `pen` past the run.
static void show_run(cairo_t *cairo, const VectorFace *face, const char *text, size_t length,
                     double size, Point *pen)
{
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, text, (int)length, 0, -1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(face->shaper, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *shaped = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    cairo_glyph_t *glyphs = memory_new(count + 1, sizeof *glyphs);
    cairo_text_cluster_t *clusters = memory_new(count + 1, sizeof *clusters);
    double scale = size / face->units;
    for (unsigned i = 0; i < count; i++) {
        glyphs[i] = (cairo_glyph_t){shaped[i].codepoint, pen->x + places[i].x_offset * scale,
                                    pen->y - places[i].y_offset * scale};
        pen->x += places[i].x_advance * scale;
    }
    cairo_set_font_face(cairo, face->outlines);
    cairo_set_font_size(cairo, size);
    cairo_show_text_glyphs(cairo, text, (int)length, glyphs, (int)count, clusters,
                           list_clusters(shaped, count, length, clusters), 0);
    free(clusters);
    free(glyphs);
    hb_buffer_destroy(buffer);
}

void typesetter_show(Typesetter *typesetter, cairo_t *cairo, Lettering *lettering,
                     const Shape *shape, const char *text)
{
    Point pen = {shape->box.x, rect_centre(shape->box).y + shape->size * CAPITAL_HEIGHT / 2};
    while (*text) {
        const char *first = text;
        const EmbeddedFile *file = fonts_next_run(lettering_fonts(lettering), &text, shape->face);
        show_run(cairo, face_of(typesetter, file), first, (size_t)(text - first), shape->size,
                 &pen);
    }
}
