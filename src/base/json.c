#include "base/json.h"

#include "base/user_text.h"

#include <math.h>
#include <string.h>

void json_open(Bytes *json, const char *key, const char *bracket)
{
    bytes_add(json, ",", json->size > 0 && !strchr("[{", json->data[json->size - 1]));
    if (key) {
        bytes_add_text(json, "\"");
        bytes_add_text(json, key);
        bytes_add_text(json, "\":");
    }
    bytes_add_text(json, bracket);
}

void json_close(Bytes *json, const char *bracket)
{
    bytes_add_text(json, bracket);
}

void json_text(Bytes *json, const char *key, const char *text)
{
    json_open(json, key, "\"");
    while (text && *text) {
        const char *first = text;
        int32_t character = user_text_next(&text);
        bytes_add(json, "\\", character == '"' || character == '\\');
        if (character < 0)
            bytes_add_text(json, "\uFFFD");
        else if (user_text_is_control(character))
            bytes_add_text(json, phrase("\\u%04x", (unsigned)character).text);
        else
            bytes_add(json, first, (size_t)(text - first));
    }
    json_close(json, "\"");
}

void json_number(Bytes *json, const char *key, double number)
{
    json_open(json, key, isfinite(number) ? phrase("%.9g", number).text : "0");
}

void json_truth(Bytes *json, const char *key, bool truth)
{
    json_open(json, key, truth ? "true" : "false");
}
