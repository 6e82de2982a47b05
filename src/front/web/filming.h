// A video that the page encodes, a step of its film at a time.
#pragma once

#include "front/web/web.h"
#include "record/film.h"

typedef struct Filming Filming;

FOR_THE_PAGE Filming *filming_open(const Web *web, bool is_whole_show, SoundChoice sound, int width,
                                   int height, int fps);
FOR_THE_PAGE void filming_close(Filming *filming);

FOR_THE_PAGE FilmStep filming_step(Filming *filming);

// These are known once it is no longer waiting.
FOR_THE_PAGE char *filming_problem(const Filming *filming);
FOR_THE_PAGE int filming_frames(const Filming *filming);
FOR_THE_PAGE char *filming_length_in_words(const Filming *filming);

// The last block, of one channel at SAMPLE_RATE.
FOR_THE_PAGE const int16_t *filming_samples(const Filming *filming);
FOR_THE_PAGE int filming_sample_count(const Filming *filming);
