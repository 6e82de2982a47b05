#include "show/lessons.h"

const Lesson LESSONS[LESSON_COUNT] = {
    {"recursion", "How recursion solves it", &RECURSION_PAGE},
    {"needles", "More needles", &NEEDLES_PAGE},
    {"variants", "Other rules", &VARIANTS_PAGE},
    {"legend", "The legend of 64 discs", &LEGEND_PAGE},
};
