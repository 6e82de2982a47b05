// Takes the place of vector.c in a build without Cairo.
#include "render/vector.h"

Vector *vector_open(FILE *file, VectorPaper paper, Problem *problem)
{
    (void)file;
    (void)paper;
    problem_set(problem, "this hanoi was built without Cairo, which .svg and .pdf need; use .png");
    return NULL;
}

void vector_add_page(Vector *vector, const Drawing *drawing, Lettering *lettering)
{
    (void)vector;
    (void)drawing;
    (void)lettering;
}

void vector_set_title(Vector *vector, const char *title)
{
    (void)vector;
    (void)title;
}

void vector_add_bookmark(Vector *vector, const char *name)
{
    (void)vector;
    (void)name;
}

const char *vector_close(Vector *vector)
{
    (void)vector;
    return NULL;
}
