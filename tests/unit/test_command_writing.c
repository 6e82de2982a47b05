// Flags and commands, as they are written for a shell.
#include "support.h"

#include "base/memory.h"
#include "flags/flags.h"
#include "flags/write.h"

// A value that the flag takes, and that is not its default.
static const char *sample_for(const Flag *flag, Options *options)
{
    static const char *const SAMPLES[] = {
        "3", "B", "200x200", "abcdef", "a.png", "x,y,z", "from,to", "{from}{to}", "AB", "es", "."};
    char *holder = flag->is_per_pane ? (char *)options->script.panes : (char *)options;
    for (int i = -1; i < LENGTH(SAMPLES); i++) {
        const char *sample = !flag->value_name ? "" : i < 0 ? flag_choice(flag, 1) : SAMPLES[i];
        options_destroy(options);
        *options = options_default();
        options->script.panes[0].request.shuffles = strcmp(flag->name, "seed") == 0;
        if (sample && flag->type->read(flag, holder + flag->field, sample, &(Problem){0}))
            return sample;
    }
    return NULL;
}

START_TEST(every_flag_is_written_as_it_was_read)
{
    const Flag *flag = &FLAGS[_i];
    Options options = options_default();
    const char *sample = flag->type ? sample_for(flag, &options) : "";
    ck_assert_msg(sample && (flag->type || flag->chooses || flag->opens_pane || flag->opens_view),
                  "--%s", flag->name);
    options.mode |= flag->chooses;
    options.is_changed = flag->opens_view;
    options.view = script_default();
    if (flag->opens_pane)
        options.script.panes[options.script.pane_count++] = options.script.panes[0];
    WordList flags = {0};
    flags_write(&options, &flags);
    ck_assert_msg(flags.count > 0, "--%s has no writer", flag->name);
    Phrase expected = phrase("--%s%s%s", flag->name, flag->value_name ? "=" : "", sample);
    ck_assert_str_eq(flags.words[strcmp(flag->name, "seed") == 0], expected.text);
    word_list_destroy(&flags);
    options_destroy(&options);
}
END_TEST

START_TEST(a_command_is_quoted_for_its_shell)
{
    static const char *const CASES[][3] = {
        {"it's $(here)", "'it'\\''s $(here)'", "'it''s $(here)'"},
        {"it's a & b", "'it'\\''s a & b'", "\"it's a & b\""},
        {"a,b", "a,b", "\"a,b\""},
        {"100% ’s", "'100% ’s'", "'100% '’s'"},
    };
    for (int i = 0; i < 2 * LENGTH(CASES); i++) {
        Options options = options_default();
        options.script.words.title = CASES[i / 2][0];
        char *command = flags_write_command(&options, (Shell)(i % 2));
        ck_assert_str_eq(command + strlen("hanoi --title "), CASES[i / 2][1 + i % 2]);
        free(command);
    }
}
END_TEST

TCase *command_writing_tests(void)
{
    TCase *tests = tcase_create("command_writing");
    tcase_add_loop_test(tests, every_flag_is_written_as_it_was_read, 0, FLAG_COUNT);
    tcase_add_test(tests, a_command_is_quoted_for_its_shell);
    return tests;
}
