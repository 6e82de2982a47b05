#include "app/record/format.h"

#include "base/memory.h"

#include <string.h>

#define BT709 "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "

// Encoders keep frames for each thread, so four threads bound the memory on any machine.
static const Format FORMATS[] = {
    {".mp4", 1920, 1080, 60, FRAME_YUV, .encoder = "libx264",
     // Flat pictures gain nothing from the analysis that is switched off here.
     .arguments = BT709 "-preset superfast -crf 18 -threads 4 "
                        "-x264-params bframes=0:aq-mode=0:weightp=0:scenecut=0 "
                        "-movflags +faststart -f mp4"},
    {".webm", 1920, 1080, 60, FRAME_YUV, .has_alpha = true, .encoder = "libvpx-vp9",
     .arguments = BT709 "-deadline realtime -cpu-used 8 -row-mt 1 -threads 4 -lag-in-frames 0 "
                        "-auto-alt-ref 0 -crf 18 -b:v 0 -f webm"},
    {".mov", 1920, 1080, 60, FRAME_RGBA, .has_alpha = true, .encoder = "prores",
     // Players go by the tags in each ProRes frame, which only a filter can set.
     .arguments =
         BT709 "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,"
               "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
               "-profile:v 4 -vendor apl0 -threads 4 -movflags +faststart -f mov",
     .opaque_arguments = "-pix_fmt yuv444p10le", .alpha_arguments = "-pix_fmt yuva444p10le"},
    {".gif", 960, 540, 25, FRAME_RGBA, .has_palette = true, .encoder = "gif",
     .arguments = "-lavfi paletteuse=dither=none:diff_mode=rectangle -loop 0 -f gif"},
    {".png", 1920, 1080, 60, FRAME_RGBA, .has_alpha = true},
};

const Format *format_for(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < LENGTH(FORMATS); i++)
        if (strcasecmp(ending, FORMATS[i].ending) == 0)
            return &FORMATS[i];
    return NULL;
}
