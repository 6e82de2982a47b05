// Second opinions. A verdict stands only if no other fair reading of the text would overturn it.
#pragma once

#include "lists/trial.h"

// Plays the moves, or of several runs the one to judge, which `moves` is narrowed to. False if they
// cannot be understood, or there is room for doubt.
bool doubts_judge(Reading *reading, Selection *moves, const ListRequest *request, Problem *problem);
