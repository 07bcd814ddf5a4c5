/* The umpire's steps, which tell the game what happened on the table. */
#include "base/geometry.h"
#include "game/clausewitz.h"
#include "game/riders.h"
#include "game/step.h"

static galloper_status require_system(const galloper_game *game, galloper_system system,
                                      const char *what, galloper_error *error)
{
    if (game->rules->system == system)
        return GALLOPER_OK;
    return GLPR_REFUSE(error, "%s only in %s", what,
                       system == GALLOPER_SYSTEM_TRICORNE ? "Tricorne Wars" : "Clausewitz");
}

static galloper_status check_place(const galloper_game *game, const galloper_step *step,
                                   galloper_error *error)
{
    if (!game->setup->on_map)
        return GLPR_REFUSE(error, "this game is played by tape, so pieces have no places");
    if (!glpr_is_place(step->place))
        return GLPR_FAIL(error, GALLOPER_ERROR_LENGTH, "a coordinate must be within 100m of 0");
    return GALLOPER_OK;
}

static galloper_status check_spend(const galloper_game *game, const galloper_step *step,
                                   galloper_error *error)
{
    GLPR_TRY(require_system(game, GALLOPER_SYSTEM_CLAUSEWITZ, "units have actions", error));
    const int32_t actions = game->pieces[step->piece].actions;
    if (step->value < 1)
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "the actions spent must be 1 or more");
    if (step->value > actions)
        return GLPR_REFUSE(error, "%s has %d action%s left", glpr_name(game, step->piece), actions,
                           glpr_plural(actions));
    return GALLOPER_OK;
}

static galloper_status check_enter(const galloper_game *game, int32_t index, galloper_error *error)
{
    if (!glpr_is_piece(game, index) || game->pieces[index].presence == GALLOPER_PRESENCE_REMOVED)
        return glpr_explain_absence(game, index, error);
    if (glpr_is_present(&game->pieces[index]))
        return GLPR_REFUSE(error, "%s is present already", glpr_name(game, index));
    const int32_t commander = game->pieces[index].is.commander;
    if (!glpr_is_present(&game->pieces[commander]))
        return GLPR_REFUSE(error, "%s cannot enter before %s does", glpr_name(game, index),
                           glpr_name(game, commander));
    return GALLOPER_OK;
}

static galloper_status check_attach(const galloper_game *game, const galloper_step *step,
                                    galloper_error *error)
{
    GLPR_TRY(glpr_require_present(game, step->target, error));
    const glpr_traits *unit = &game->pieces[step->piece].is;
    const glpr_traits *officer = &game->pieces[step->target].is;
    const char *name = glpr_name(game, step->piece);
    if (!glpr_is_unit(unit->kind))
        return GLPR_REFUSE(error, "%s is an officer, and only a unit can be attached", name);
    if (!glpr_is_officer(officer->kind) || officer->side != unit->side)
        return GLPR_REFUSE(error, "%s can be attached only to an officer of its own side", name);
    if (unit->commander == step->target)
        return GLPR_REFUSE(error, "%s is under %s already", name, glpr_name(game, step->target));
    return GALLOPER_OK;
}

static galloper_status check_capture(const galloper_game *game, int32_t number,
                                     galloper_error *error)
{
    for (int32_t i = 0; i < glpr_adcs_out(game); i++)
        if (glpr_adc_at(game, i)->number == number)
            return GALLOPER_OK;
    return GLPR_REFUSE(error, "ADC %d is not out", number);
}

static galloper_status check_set(const galloper_game *game, const galloper_step *step,
                                 galloper_error *error)
{
    const glpr_piece *piece = &game->pieces[step->piece];
    GLPR_TRY(glpr_settable_check(step->attribute, error));
    if (step->attribute == GALLOPER_ATTRIBUTE_ORDER) {
        GLPR_TRY(require_system(game, GALLOPER_SYSTEM_TRICORNE, "pieces are on orders", error));
        return glpr_list_has(&game->rules->ladder, step->value)
                   ? GALLOPER_OK
                   : GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_ORDER);
    }
    if (step->attribute != GALLOPER_ATTRIBUTE_OBJECTIVES)
        return glpr_trait_check(piece->is.kind, step->attribute, step->value, error);

    GLPR_TRY(require_system(game, GALLOPER_SYSTEM_CLAUSEWITZ, "pieces hold objectives", error));
    if (glpr_is_chief(piece))
        return GLPR_REFUSE(error, "%s is commander-in-chief, and needs no objectives",
                           glpr_name(game, step->piece));
    if (glpr_follows_general(game->rules, game->pieces, piece))
        return GLPR_REFUSE(error, "%s shares its general's objectives; set his",
                           glpr_name(game, step->piece));
    return glpr_objectives_check(game->rules, step->value, error);
}

galloper_status glpr_umpire_check(const galloper_game *game, const galloper_step *step,
                                  galloper_error *error)
{
    if (step->verb == GALLOPER_VERB_CAPTURE)
        return check_capture(game, step->value, error);
    if (step->verb == GALLOPER_VERB_ENTER)
        return check_enter(game, step->piece, error);

    GLPR_TRY(glpr_require_present(game, step->piece, error));
    const glpr_piece *piece = &game->pieces[step->piece];
    switch (step->verb) {
    case GALLOPER_VERB_PLACE:
        return check_place(game, step, error);
    case GALLOPER_VERB_SPEND:
        return check_spend(game, step, error);
    case GALLOPER_VERB_ATTACH:
        return check_attach(game, step, error);
    case GALLOPER_VERB_SET:
        return check_set(game, step, error);
    case GALLOPER_VERB_REMOVE:
        if (glpr_is_chief(piece))
            return GLPR_REFUSE(error,
                               "a commander-in-chief cannot be removed; `set` makes a successor");
        return GALLOPER_OK;
    default:
        GLPR_TRY(require_system(game, GALLOPER_SYSTEM_TRICORNE, "contact matters", error));
        if (!glpr_is_officer(piece->is.kind) || glpr_is_chief(piece))
            return GLPR_REFUSE(
                error, "only an officer below the commander-in-chief reads an order afresh");
        return GALLOPER_OK;
    }
}

static void remove_tree(galloper_game *game, int32_t piece)
{
    if (game->pieces[piece].presence == GALLOPER_PRESENCE_REMOVED)
        return;
    game->pieces[piece].presence = GALLOPER_PRESENCE_REMOVED;
    glpr_tell(game, GALLOPER_EVENT_REMOVE, piece, GALLOPER_NONE, 0);
    GLPR_FOR_OWN(game, piece, own)
        remove_tree(game, own);
}

/* The link in an officer's list where a piece is, or belongs by roster order. */
static int32_t *link_to(galloper_game *game, int32_t officer, int32_t piece)
{
    int32_t *link = &game->pieces[officer].first_own;
    while (*link != GALLOPER_NONE && *link < piece)
        link = &game->pieces[*link].next_sibling;
    return link;
}

static void attach(galloper_game *game, int32_t index, int32_t officer)
{
    glpr_piece *unit = &game->pieces[index];
    *link_to(game, unit->is.commander, index) = unit->next_sibling;
    int32_t *link = link_to(game, officer, index);
    unit->next_sibling = *link;
    *link = index;
    unit->is.commander = officer;
    if (!glpr_is_tricorne(game->rules) && glpr_follows_general(game->rules, game->pieces, unit))
        unit->is.objectives = game->pieces[officer].is.objectives;
    glpr_tell(game, GALLOPER_EVENT_ATTACH, index, officer, 0);
    glpr_adcs_lose(game, 0, index);
}

static void set(galloper_game *game, const galloper_step *step)
{
    glpr_piece *piece = &game->pieces[step->piece];
    if (step->attribute == GALLOPER_ATTRIBUTE_ORDER)
        piece->order = piece->written.order = step->value;
    else if (step->attribute == GALLOPER_ATTRIBUTE_OBJECTIVES)
        glpr_objectives_set(game, step->piece, step->value);
    else
        piece->is.by_attribute[step->attribute - 1] = step->value;
    glpr_tell(game, GALLOPER_EVENT_SET, step->piece, GALLOPER_NONE, step->attribute);
}

void glpr_umpire_commit(galloper_game *game, const galloper_step *step)
{
    switch (step->verb) {
    case GALLOPER_VERB_PLACE:
        game->pieces[step->piece].is.place = step->place;
        glpr_tell(game, GALLOPER_EVENT_PLACE, step->piece, GALLOPER_NONE, 0);
        break;
    case GALLOPER_VERB_SPEND:
        game->pieces[step->piece].actions -= step->value;
        glpr_tell(game, GALLOPER_EVENT_SPEND, step->piece, GALLOPER_NONE, step->value);
        break;
    case GALLOPER_VERB_ENTER:
        glpr_enter(game, step->piece);
        break;
    case GALLOPER_VERB_REMOVE:
        remove_tree(game, step->piece);
        glpr_adcs_lose(game, 0, GALLOPER_NONE);
        break;
    case GALLOPER_VERB_ATTACH:
        attach(game, step->piece, step->target);
        break;
    case GALLOPER_VERB_CAPTURE:
        glpr_adcs_lose(game, step->value, GALLOPER_NONE);
        break;
    case GALLOPER_VERB_SET:
        set(game, step);
        break;
    default:
        glpr_tell(game, GALLOPER_EVENT_CONTACT, step->piece, GALLOPER_NONE, 0);
        glpr_wait(game, GLPR_STAGE_CONTACT, step->piece);
        break;
    }
}
