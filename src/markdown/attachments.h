// The files that a page names. Nothing is ever fetched, and nothing comes from elsewhere on the
// disk.
#pragma once

#include "markdown/outline.h"

// Fill in the first three fields, and zero the rest.
typedef struct {
    Outline *outline; // which keeps the paths and the pictures
    const char *document;
    const char *root; // a further folder that files may come from, or NULL
    WordList wholes;  // the full path of each file that has been found, and how it was first spelt
    WordList spellings;
} Attachments;

void attachments_destroy(Attachments *files);

// The path of a file that a command names, which is the same however that is spelt. It need not
// exist. NULL, with a problem that does not name it, if the page may not use it.
const char *attachments_find(Attachments *files, const char *written, Problem *problem);

// Finds the picture or the recording of each item. A problem is on `line`.
bool attachments_find_all(Attachments *files, int *line, Problem *problem);

// Loads the pictures of some scenes.
void attachments_load(Outline *outline, const Script *scripts, int count);
