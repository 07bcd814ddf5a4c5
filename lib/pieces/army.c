#include "pieces/army.h"

#include "base/memory.h"
#include "base/words.h"
#include "pieces/columns.h"

#include <stdlib.h>

galloper_status galloper_army_new(const char *name, galloper_army **army, galloper_error *error)
{
    if (!name || !army)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    struct glpr_side side;
    GLPR_TRY(glpr_label_pair(NULL, name, &side.id, &side.name, error));
    galloper_army *made = calloc(1, sizeof *made);
    if (!made)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    made->roster.sides[0] = side;
    *army = made;
    return GALLOPER_OK;
}

void galloper_army_free(galloper_army *army)
{
    if (!army)
        return;
    for (int32_t i = 0; i < army->member_count; i++)
        free(army->members[i]);
    free((void *)army->members);
    glpr_roster_release(&army->roster);
    free(army);
}

galloper_status galloper_army_text(const galloper_army *army, const char *column, char *buffer,
                                   uint64_t capacity, uint64_t *length)
{
    if (!army || !column)
        return GALLOPER_ERROR_NULL;
    const glpr_roster *roster = &army->roster;
    if (!glpr_alike(column, "notes"))
        return glpr_side_text(roster, 0, column, buffer, capacity, length);
    glpr_text text = glpr_text_in(buffer, capacity);
    for (int32_t i = 0; i < roster->header_count; i++)
        glpr_put_format(&text, "%s\n", glpr_string_of(roster, roster->headers[i]));
    return glpr_text_end(&text, length);
}

static galloper_status make_members(galloper_army *army, int32_t count, galloper_error *error)
{
    if (count > army->member_capacity &&
        !glpr_reserve((void *)&army->members, &army->member_capacity, count, sizeof(glpr_member *)))
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    while (army->member_count < count) {
        glpr_member *member = malloc(sizeof *member);
        if (!member)
            return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
        *member = (glpr_member){army, army->member_count};
        army->members[army->member_count++] = member;
    }
    return GALLOPER_OK;
}

galloper_status glpr_army_copy(const glpr_roster *from, int32_t side, int32_t chief,
                               galloper_army **army)
{
    galloper_army *made = calloc(1, sizeof *made);
    if (!made)
        return GALLOPER_ERROR_MEMORY;
    made->roster.sides[0] = from->sides[side];
    galloper_status status = chief == GALLOPER_NONE
                                 ? GALLOPER_OK
                                 : glpr_roster_add_side(&made->roster, 0, from, chief, NULL);
    if (status == GALLOPER_OK)
        status = make_members(made, made->roster.count, NULL);
    if (status == GALLOPER_OK)
        *army = made;
    else
        galloper_army_free(made);
    return status;
}

galloper_status galloper_army_clone(const galloper_army *army, galloper_army **copy)
{
    if (!army || !copy)
        return GALLOPER_ERROR_NULL;
    return glpr_army_copy(&army->roster, 0, glpr_army_chief(army), copy);
}

galloper_officer *glpr_officer_at(const galloper_army *army, int32_t piece)
{
    const bool fits = glpr_roster_has(&army->roster, piece) &&
                      glpr_is_officer(army->roster.entries[piece].traits.kind);
    return fits ? (galloper_officer *)army->members[piece] : NULL;
}

galloper_unit *glpr_unit_at(const galloper_army *army, int32_t piece)
{
    const bool fits = glpr_roster_has(&army->roster, piece) &&
                      glpr_is_unit(army->roster.entries[piece].traits.kind);
    return fits ? (galloper_unit *)army->members[piece] : NULL;
}

static galloper_status check_commander(const galloper_army *army, const galloper_officer *commander,
                                       galloper_error *error)
{
    const glpr_roster *roster = &army->roster;
    if (!commander && roster->count)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "%s is commander-in-chief already; give the new officer a commander",
                         glpr_name_of(roster, army->chief));
    if (commander && commander->member.army != army)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER, "that commander is not in this army");
    return GALLOPER_OK;
}

static galloper_status add(galloper_army *army, const galloper_officer *commander,
                           galloper_kind kind, const char *id, const char *name,
                           galloper_error *error)
{
    glpr_roster *roster = &army->roster;
    GLPR_TRY(check_commander(army, commander, error));
    GLPR_TRY(make_members(army, roster->count + 1, error));
    GLPR_TRY(glpr_roster_add(roster, commander ? commander->member.piece : GALLOPER_NONE, kind, id,
                             name, error));
    roster->entries[roster->count - 1].traits.side = 0;
    return GALLOPER_OK;
}

galloper_status galloper_army_add_officer(galloper_army *army, galloper_officer *commander,
                                          galloper_kind kind, const char *id, const char *name,
                                          galloper_officer **officer, galloper_error *error)
{
    if (!army)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!glpr_is_officer(kind))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "an officer is a general or a brigadier");
    GLPR_TRY(add(army, commander, kind, id, name, error));
    if (officer)
        *officer = glpr_officer_at(army, army->roster.count - 1);
    return GALLOPER_OK;
}

galloper_status galloper_army_add_unit(galloper_army *army, galloper_officer *commander,
                                       galloper_kind kind, const char *id, const char *name,
                                       galloper_unit **unit, galloper_error *error)
{
    if (!army || !commander)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    if (!glpr_is_unit(kind))
        return GLPR_FAIL(error, GALLOPER_ERROR_RANGE, "a unit is foot, horse or guns");
    GLPR_TRY(add(army, commander, kind, id, name, error));
    if (unit)
        *unit = glpr_unit_at(army, army->roster.count - 1);
    return GALLOPER_OK;
}

galloper_status galloper_army_adopt(galloper_army *army, galloper_officer *commander,
                                    galloper_officer *officer, galloper_officer **adopted,
                                    galloper_error *error)
{
    if (!army || !officer)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    glpr_roster *from = &officer->member.army->roster;
    const int32_t piece = officer->member.piece;
    if (officer->member.army == army)
        return GLPR_FAIL(error, GALLOPER_ERROR_ROSTER,
                         "%s is of this army already; attach him instead",
                         glpr_name_of(from, piece));
    GLPR_TRY(check_commander(army, commander, error));

    /* The work is done on a copy, so that a failure changes nothing. */
    glpr_roster larger;
    if (glpr_roster_copy(&army->roster, &larger) != GALLOPER_OK)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_MEMORY);
    const int32_t first = larger.count;
    galloper_status status = glpr_roster_graft(
        &larger, 0, commander ? commander->member.piece : GALLOPER_NONE, from, piece, error);
    if (status == GALLOPER_OK)
        status = make_members(army, larger.count, error);
    glpr_roster_release(status == GALLOPER_OK ? &army->roster : &larger);
    GLPR_TRY(status);
    army->roster = larger;
    if (from->entries[piece].traits.commander != GALLOPER_NONE)
        glpr_roster_remove_tree(from, piece);
    if (adopted)
        *adopted = glpr_officer_at(army, first);
    return GALLOPER_OK;
}

galloper_status galloper_officer_succeed(galloper_officer *officer, galloper_error *error)
{
    if (!officer)
        return GLPR_FAIL_PLAINLY(error, GALLOPER_ERROR_NULL);
    galloper_army *army = officer->member.army;
    GLPR_TRY(glpr_roster_succeed(&army->roster, army->chief, officer->member.piece, error));
    army->chief = officer->member.piece;
    return GALLOPER_OK;
}

galloper_officer *galloper_army_chief(const galloper_army *army)
{
    return army ? glpr_officer_at(army, army->chief) : NULL;
}

galloper_officer *galloper_army_officer(const galloper_army *army, const char *id)
{
    return army && id ? glpr_officer_at(army, glpr_roster_find(&army->roster, id)) : NULL;
}

galloper_unit *galloper_army_unit(const galloper_army *army, const char *id)
{
    return army && id ? glpr_unit_at(army, glpr_roster_find(&army->roster, id)) : NULL;
}
