#include "player/input/widgets.h"

// A widget's id counts its command from 1, and then its choice.
enum { MOST_CHOICES = MOST_WIDGETS };

// In seconds.
static const double FIRST_REPEAT = 0.45;
static const double NEXT_REPEAT = 0.14;

static int id_of(const Command *command, int choice)
{
    return (int)(command - COMMANDS + 1) * MOST_CHOICES + choice;
}

const Command *widgets_command(WidgetPart part, Argument *argument)
{
    const Command *command = &COMMANDS[part.id / MOST_CHOICES - 1];
    *argument = command->argument;
    argument->choice = part.id % MOST_CHOICES;
    if (part.side)
        argument->direction = part.side;
    return command;
}

// The buttons that come before any other group keep their places on a card, so that whoever presses
// Play again and again never lands on another.
static bool keeps_place(const Player *player, const Command *command)
{
    const Command *first = COMMANDS;
    while (first < command && !first->button.starts_group)
        first++;
    return first == command && !command->button.starts_group && command->button.home == MENU_BAR &&
           player->activity == READING && command->activities & WATCHING;
}

static void describe(const Player *player, WidgetPart part, Description *description)
{
    Argument argument;
    const Command *command = widgets_command(part, &argument);
    commands_describe(player, command, argument, description);
}

static void add_widget(const Player *player, const Command *command, int id, Widgets *widgets)
{
    const Button *button = &command->button;
    bool is_stepper = button->kind == WIDGET_STEPPER;
    Description said;
    describe(player, (WidgetPart){id, -is_stepper}, &said);
    if (said.is_absent && !keeps_place(player, command))
        return;
    bool is_less_dim = *said.hindrance.text;
    if (is_stepper)
        describe(player, (WidgetPart){id, 1}, &said);
    assert(widgets->count < MOST_WIDGETS);
    widgets->items[widgets->count++] = (Widget){id,
                                                button->kind,
                                                said.icon,
                                                translate(player_language(player), button->label),
                                                said.label,
                                                said.aside,
                                                said.is_on,
                                                said.is_absent || *said.hindrance.text,
                                                is_less_dim,
                                                button->width,
                                                said.is_on ? 0 : button->fold,
                                                false,
                                                command->argument.direction != 0};
}

// A group of the bar begins with the first of its buttons that is there.
static void list_widgets(const Player *player, Menu menu, Widgets *widgets)
{
    widgets->count = 0;
    bool starts_group = false;
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT && menu != MENU_NONE;
         command++) {
        int first = widgets->count;
        for (int choice = 0;
             command->button.home == menu && (choice == 0 || choice < command->button.choices);
             choice++)
            add_widget(player, command, id_of(command, choice), widgets);
        starts_group |= command->button.home == menu && command->button.starts_group;
        if (widgets->count > first) {
            widgets->items[first].starts_group = starts_group;
            starts_group = false;
        }
    }
}

// A row of a menu names its own key, and needs a tip only to say why it is dim.
static Phrase tip_for(const Player *player, WidgetPart part)
{
    const Button *button = &widgets_command(part, &(Argument){0})->button;
    Description said;
    describe(player, part, &said);
    if (*said.hindrance.text || player->menu != MENU_NONE)
        return problem_explain(player_language(player), &said.hindrance);
    const char *label = translate(player_language(player), button->label);
    return button->keys
               ? phrase("%s  ·  %s", label, translate(player_language(player), button->keys))
               : phrase("%s", label);
}

void player_list_widgets(const Player *player, Controls *controls)
{
    const InputState *input = &player->input;
    list_widgets(player, MENU_BAR, &controls->bar);
    list_widgets(player, player->menu, &controls->menu);
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        if (command->button.kind == WIDGET_OPENER && command->argument.menu == player->menu)
            controls->opener = id_of(command, 0);
    const Widget *rows[2 * MOST_WIDGETS];
    int lit = player->menu == MENU_NONE ? 0 : player->lit_row;
    if (lit > 0 && lit <= controls_menu_rows(controls, player->hotspots.last_fold, rows)) {
        controls->hovered = (WidgetPart){rows[lit - 1]->id, rows[lit - 1]->kind == WIDGET_STEPPER};
        return;
    }
    Hotspot under = hotspots_find(&player->hotspots, input->pointer);
    controls->is_pressed = input->grip == GRIP_WIDGET;
    if (under.target != TARGET_WIDGET ||
        !(controls->is_pressed || (input->hovers && input->grip == GRIP_NONE)))
        return;
    controls->hovered = (WidgetPart){under.value, under.side};
    if (!controls->is_pressed &&
        point_distance(input->pointer, input->pressed_at) > under.area.h / 4)
        controls->tip = tip_for(player, controls->hovered);
}

// A finger cannot hover, so a dim button also says why when it is pressed.
void widgets_press(Player *player, WidgetPart part)
{
    Argument argument;
    const Command *command = widgets_command(part, &argument);
    if (commands_run(player, command, argument) && command->button.kind == WIDGET_BUTTON)
        player->menu = MENU_NONE;
}

void widgets_hold(Player *player, WidgetPart part)
{
    player->input.grip = GRIP_WIDGET;
    player->input.repeat_seconds = FIRST_REPEAT;
    widgets_press(player, part);
}

void widgets_advance(Player *player, double seconds)
{
    InputState *input = &player->input;
    if (input->grip != GRIP_WIDGET)
        return;
    WidgetPart part = {input->pressed.value, input->pressed.side};
    const Command *command = widgets_command(part, &(Argument){0});
    Hotspot under = hotspots_find(&player->hotspots, input->pointer);
    bool is_held = command->argument.direction && under.target == TARGET_WIDGET &&
                   under.value == part.id && under.side == part.side;
    player->frames.is_due |= is_held;
    input->repeat_seconds -= seconds;
    if (is_held && input->repeat_seconds <= 0) {
        input->is_repeating = true;
        widgets_press(player, part);
        input->is_repeating = false;
        input->repeat_seconds = NEXT_REPEAT;
    }
}
