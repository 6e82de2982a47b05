#include "app/window/saving.h"

#include "app/cli/command_line.h"
#include "app/record/still.h"
#include "lists/saved_game.h"
#include "platform/system.h"

#include <SDL_clipboard.h>
#include <SDL_error.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// hanoi-001, or the next number that is free with this ending.
static Phrase free_name(const char *ending)
{
    Phrase name;
    int number = 0;
    do
        name = phrase("hanoi-%03d%s", ++number, ending);
    while (access(name.text, F_OK) == 0);
    return name;
}

// `problem` is NULL if the file was saved.
static void report(Player *player, const char *name, const Problem *problem)
{
    if (problem) {
        notice_post(&player->notice, TONE_BAD, problem->text);
        return;
    }
    Problem path = system_full_path(name);
    const char *whole = path.text;
    notice_post(&player->notice, TONE_GOOD, phrase("saved %s", whole).text);
    printf("saved %s\n", whole);
    fflush(stdout);
}

void saving_still(Player *player, const Canvas *canvas)
{
    Problem problem;
    Phrase name = free_name(".png");
    Draft *draft = draft_open(name.text, &problem);
    report(player, name.text,
           draft && still_save(canvas, draft, name.text, &problem) ? NULL : &problem);
    draft_close(draft);
}

void saving_game(Player *player)
{
    Problem problem;
    Phrase name = free_name(".txt");
    Draft *draft = draft_open(name.text, &problem);
    if (draft)
        saved_game_write(draft_file(draft), &player->hand_play->hand.game);
    report(player, name.text, draft && draft_keep(draft, name.text, &problem) ? NULL : &problem);
    draft_close(draft);
}

void saving_copy_command(Player *player, PictureSize size)
{
    WordList line = {0};
    word_list_add(&line, "hanoi");
    command_line_add_size(&line, size);
    command_line_add_view(&line, player);
    char *text = command_line_text(&line);
    if (SDL_SetClipboardText(text) == 0)
        notice_post(&player->notice, TONE_GOOD, "copied the command that shows this view");
    else
        notice_post(&player->notice, TONE_BAD, phrase("cannot copy: %s", SDL_GetError()).text);
    free(text);
    word_list_destroy(&line);
}

void saving_toggle_video(Filming *filming, Player *player)
{
    if (filming->process) {
        if (!filming->is_cancelled)
            process_interrupt(filming->process);
        filming->is_cancelled = true;
        return;
    }
    *filming = (Filming){.name = free_name(".mp4"), .program = filming->program};
    WordList line = {0};
    word_list_add(&line, process_own_program(filming->program));
    command_line_add_film(&line, player);
    word_list_add(&line, "--progress");
    word_list_add(&line, phrase("--record=%s", filming->name.text).text);
    filming->process = process_start((const char *const *)line.words);
    if (!filming->process)
        notice_post(&player->notice, TONE_BAD,
                    phrase("cannot make a video: %s", strerror(errno)).text);
    word_list_destroy(&line);
}

// The number before the last per cent sign.
static double share_reported(const char *output)
{
    const char *digits = strrchr(output, '%');
    while (digits && digits > output && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    return digits ? strtod(digits, NULL) / 100 : 0;
}

static const char *last_message(const char *output)
{
    const char *message = strstr(output, "hanoi: ");
    return message ? message : "hanoi: the video was not finished\n";
}

void saving_poll_video(Filming *filming, Player *player)
{
    if (filming->process && process_has_ended(filming->process)) {
        ProcessEnd end = process_finish(filming->process);
        filming->process = NULL;
        const char *message = last_message(end.output) + strlen("hanoi: ");
        Problem problem;
        problem_set(&problem, "%.*s", (int)strcspn(message, "\n"), message);
        bool is_whole = end.exit_code == 0 && !end.death;
        if (filming->is_cancelled && !is_whole) {
            if (strstr(message, "kept"))
                remove(phrase("%.*s.partial.mp4", (int)strcspn(filming->name.text, "."),
                              filming->name.text)
                           .text);
            notice_post(&player->notice, TONE_PLAIN, "the video is cancelled");
        } else {
            report(player, filming->name.text, is_whole ? NULL : &problem);
        }
        free(end.output);
    }
    player->front.is_filming = filming->process != NULL;
    player->front.filmed_share =
        filming->process ? share_reported(process_latest_output(filming->process).text) : 0;
}

void saving_end(Filming *filming)
{
    if (!filming->process)
        return;
    process_interrupt(filming->process);
    ProcessEnd end = process_finish(filming->process);
    if (end.exit_code != 0)
        fputs(last_message(end.output), stderr);
    free(end.output);
}
