#include "play/match.h"

#include "cli/inputs.h"

match match_open(galloper_game *game)
{
    match played = {.game = game};
    must(galloper_game_rules(game, &played.rules));
    must(galloper_game_scenario(game, &played.scenario));
    played.pieces = scenario_count(played.scenario, GALLOPER_PART_PIECE);
    played.sides = scenario_count(played.scenario, GALLOPER_PART_SIDE);
    played.tricorne = rules_number(played.rules, "system") == GALLOPER_SYSTEM_TRICORNE;
    played.on_map = galloper_game_get(game, 0, GALLOPER_ATTRIBUTE_X, &(int32_t){0}) == GALLOPER_OK;
    played.seeded = match_seed(&played) != NULL;
    return played;
}

void match_close(match *played)
{
    galloper_game_free(played->game);
    galloper_rules_free(played->rules);
    galloper_scenario_free(played->scenario);
}

match match_probe(const match *played)
{
    match probe = *played;
    must(galloper_game_clone(played->game, &probe.game));
    return probe;
}

void match_adopt(match *played, const match *probe)
{
    galloper_game_free(played->game);
    played->game = probe->game;
}

galloper_prompt match_prompt(const match *played)
{
    galloper_prompt prompt;
    must(galloper_game_prompt(played->game, &prompt));
    return prompt;
}

const char *match_question(const match *played)
{
    FETCH_TEXT(question, galloper_game_prompt_text, played->game);
    return question;
}

const char *match_hash(const match *played)
{
    FETCH_TEXT(hash, galloper_game_hash, played->game);
    return hash;
}

step_list match_choices(const match *played)
{
    step_list list = {0};
    must(galloper_game_choices(played->game, NULL, 0, &list.count));
    list.steps = pooled_array((size_t)list.count, sizeof *list.steps);
    must(galloper_game_choices(played->game, list.steps, list.count, &list.count));
    return list;
}

galloper_step match_logged(const match *played, int32_t index)
{
    galloper_step step;
    must(galloper_game_log(played->game, index, &step));
    return step;
}

galloper_event match_event(const match *played, int32_t index)
{
    galloper_event event;
    must(galloper_game_event(played->game, index, &event));
    return event;
}

galloper_dispatch match_adc(const match *played, int32_t index)
{
    galloper_dispatch adc;
    must(galloper_game_adc(played->game, index, &adc));
    return adc;
}

int32_t match_chits(const match *played, int32_t side)
{
    int32_t count = 0;
    must(galloper_game_chits(played->game, side, &count));
    return count;
}

const char *match_seed(const match *played)
{
    galloper_dice *dice = NULL;
    const galloper_status status = galloper_game_dice(played->game, &dice);
    if (status == GALLOPER_ERROR_BLANK)
        return NULL;
    must(status);
    const char *seed = seed_text(dice);
    galloper_dice_free(dice);
    return seed;
}

int32_t piece_get(const match *played, int32_t piece, galloper_attribute attribute)
{
    int32_t value = attribute == GALLOPER_ATTRIBUTE_COMMANDER ? GALLOPER_NONE : 0;
    const galloper_status status = galloper_game_get(played->game, piece, attribute, &value);
    if (status != GALLOPER_ERROR_BLANK)
        must(status);
    return value;
}

bool piece_is_officer(const match *played, int32_t piece)
{
    return piece_get(played, piece, GALLOPER_ATTRIBUTE_KIND) <= GALLOPER_KIND_BRIGADIER;
}

bool piece_is_present(const match *played, int32_t piece)
{
    return piece_get(played, piece, GALLOPER_ATTRIBUTE_PRESENCE) == GALLOPER_PRESENCE_PRESENT;
}

int32_t piece_depth(const match *played, int32_t piece)
{
    const int32_t commander = piece_get(played, piece, GALLOPER_ATTRIBUTE_COMMANDER);
    return commander == GALLOPER_NONE ? 0 : 1 + piece_depth(played, commander);
}

static const char *label(const match *played, galloper_part part, int32_t index, const char *column)
{
    return index == GALLOPER_NONE ? NULL : scenario_text(played->scenario, part, index, column);
}

const char *piece_id(const match *played, int32_t piece)
{
    return label(played, GALLOPER_PART_PIECE, piece, "id");
}

const char *piece_name(const match *played, int32_t piece)
{
    return label(played, GALLOPER_PART_PIECE, piece, "name");
}

const char *side_id(const match *played, int32_t side)
{
    return label(played, GALLOPER_PART_SIDE, side, "id");
}

const char *side_name(const match *played, int32_t side)
{
    return label(played, GALLOPER_PART_SIDE, side, "name");
}

const char *order_word(const match *played, int32_t place)
{
    return place ? rules_word(played->rules, "ladder", place) : NULL;
}

const char *division_word(const match *played, int32_t place)
{
    return place ? rules_word(played->rules, "division.orders", place) : NULL;
}

const char *step_text(const match *played, const galloper_step *step)
{
    FETCH_TEXT(text, galloper_game_step_text, played->game, step);
    return text;
}
