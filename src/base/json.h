// Writes JSON. Commas come by themselves, and a NULL key is for a member of a list.
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

// `bracket` is the sign itself, such as "{" or "]".
void json_open(Bytes *json, const char *key, const char *bracket);
void json_close(Bytes *json, const char *bracket);

// Whatever its bytes are, it becomes UTF-8 with no control characters. NULL becomes an empty text.
void json_text(Bytes *json, const char *key, const char *text);
void json_number(Bytes *json, const char *key, double number);
void json_truth(Bytes *json, const char *key, bool truth);
