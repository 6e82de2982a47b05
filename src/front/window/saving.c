#include "front/window/saving.h"

#include "flags/saved_game.h"
#include "front/sharing.h"
#include "platform/system.h"
#include "record/output.h"
#include "record/still.h"

#include <SDL_clipboard.h>
#include <SDL_error.h>
#include <stdlib.h>

void saving_keep(Player *player, Draft *draft, const char *ending)
{
    FileName name;
    Problem line;
    bool is_kept = output_keep_numbered(draft, ending, &name, &line);
    if (is_kept) {
        problem_set(&line, "saved %s", system_full_path(name.text).text);
        puts(line.text);
        fflush(stdout);
        COMPLAIN(&line, "saved {file}", system_full_path(name.text).text);
    }
    player_tell_problem(player, is_kept ? TONE_GOOD : TONE_BAD, &line);
}

void saving_still(Player *player, const Canvas *canvas)
{
    Problem problem;
    Draft *draft = draft_open("the still", &problem);
    if (draft && still_write(canvas, draft, "the still", &problem))
        saving_keep(player, draft, ".png");
    else
        player_say(player, TONE_BAD, problem.text);
    draft_close(draft);
}

void saving_game(Player *player)
{
    Problem problem;
    COMPLAIN(&problem, "cannot write the game: the disk may be full");
    Draft *draft = draft_open("the game", &problem);
    char *text = saved_game_write(player_game(player));
    if (draft && fputs(text, draft_file(draft)) >= 0)
        saving_keep(player, draft, ".txt");
    else
        player_say(player, TONE_BAD, problem.text);
    free(text);
    draft_close(draft);
}

void saving_copy_command(Player *player, PictureSize size)
{
    char *text =
        sharing_command(player, size, system_is_windows() ? SHELL_OF_WINDOWS : SHELL_OF_UNIX);
    if (SDL_SetClipboardText(text) == 0)
        player_say(player, TONE_GOOD, MESSAGE("copied the command that shows this view"));
    else
        player_say(player, TONE_BAD,
                   SAY(player_language(player), "cannot copy: {reason}", SDL_GetError()).text);
    free(text);
}
