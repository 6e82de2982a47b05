#include "front/terminal/help.h"

#include "base/memory.h"
#include "flags/flags.h"
#include "show/lessons.h"

#include <stdio.h>
#include <string.h>

enum { FLAG_WIDTH = 24, LINE_WIDTH = 80 };

// With its heading and the first examples, this fills a screen of 24 lines.
static const struct {
    const char *flag, *does;
} EVERYDAY[] = {
    {"needles", "3 to 76 needles; default 3"},
    {"discs", "1 to 1000 discs; default 6"},
    {"columns", "needles in a row, not counting the last"},
    {"fast", "fly straight, and not by skyway and elevator"},
    {"record", "make a video or a picture, such as demo.mp4"},
    {"duration", "fit the moves into this time, such as 20 or 1:30"},
    {"material", "lacquer, wood, gold or flat"},
    {"sound", "a note for each landing"},
    {"explain", "show why each move is made"},
    {"play", "move the discs yourself"},
    {"show", "a page of Markdown, or a lesson such as recursion"},
    {"check", "judge a list of moves"},
};
enum { FIRST_EXAMPLES = 3 };

const Example EXAMPLES[] = {
    {"hanoi -n 8 -d 11 -c 4", "skyways and the elevator"},
    {"hanoi -d 5 --duration 30 -o demo.mp4", "record a demo"},
    {"hanoi --show recursion", "a lesson; PageDown goes on"},
    {"hanoi -d 4 --depth 1 --code --tree", "teach recursion"},
    {"hanoi -d 8 --versus -n 4", "three needles race four"},
    {"hanoi -d 64 --duration 20 --ramp --clock", "the legend"},
    {"hanoi -n 4 -d 8 --text", "the moves of the Reve's puzzle"},
    {"hanoi --play -d 4", "solve it by hand"},
    {"./mine | hanoi --check -", "judge your own program"},
};
const int EXAMPLE_COUNT = LENGTH(EXAMPLES);

static void print_wrapped(const char *text)
{
    while (strlen(text) > LINE_WIDTH - FLAG_WIDTH) {
        const char *space = text + LINE_WIDTH - FLAG_WIDTH;
        while (*space != ' ')
            space--;
        printf("%.*s\n%*s", (int)(space - text), text, FLAG_WIDTH, "");
        text = space + 1;
    }
    puts(text);
}

static void print_flag(const Flag *flag, const char *description)
{
    Phrase usage = flag->letter ? phrase("  -%c, ", flag->letter) : phrase("      ");
    phrase_add(&usage, "--%s %s", flag->name, flag->value_name ? flag->value_name : "");
    if (strlen(usage.text) >= FLAG_WIDTH)
        printf("%s\n%*s", usage.text, FLAG_WIDTH, "");
    else
        printf("%-*s", FLAG_WIDTH, usage.text);
    print_wrapped(description);
}

static void print_examples(int first, int end)
{
    for (int i = first; i < end; i++)
        printf("  %-42s# %s\n", EXAMPLES[i].command, EXAMPLES[i].does);
}

void help_print(void)
{
    puts("Usage: hanoi [FLAG]...\n"
         "Animate, explain, record, play and check the Tower of Hanoi.\n");
    print_examples(0, FIRST_EXAMPLES);
    puts("\nEveryday flags:");
    for (int i = 0; i < LENGTH(EVERYDAY); i++)
        print_flag(flag_named(EVERYDAY[i].flag), EVERYDAY[i].does);
    puts("\nIn the window, ? shows the keys. Every flag follows, in full.");
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (i == 0 || FLAGS[i].group != FLAGS[i - 1].group)
            printf("\n%s:\n", GROUP_TITLES[FLAGS[i].group]);
        print_flag(&FLAGS[i], flag_description(&FLAGS[i]).text);
    }
    puts("\nExamples:");
    print_examples(FIRST_EXAMPLES, EXAMPLE_COUNT);
}

void help_list_lessons(void)
{
    for (int i = 0; i < LESSON_COUNT; i++)
        printf("%-11s%s\n", LESSONS[i].name, LESSONS[i].title);
}

void help_list_languages(void)
{
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        printf("%-7s%s\n", LANGUAGES[i].code, language_name(&LANGUAGES[i]));
}
