/* What the tests of imports share. */
#ifndef TESTS_IMPORTING_H
#define TESTS_IMPORTING_H

#include "fixtures.h"

#include <stdio.h>
#include <string.h>

static inline void free_import(void *importer)
{
    galloper_import_free(importer);
}

/* One file or two, called north.csv and south.csv. It is freed when the test ends. */
static inline galloper_import *import_of(const char *columns, const char *first, const char *second)
{
    galloper_import *importer = NULL;
    assert_ok(galloper_import_new(columns, &importer, NULL));
    assert_ok(galloper_import_read(importer, "a/north.csv", first, strlen(first), 0, NULL));
    if (second)
        assert_ok(galloper_import_read(importer, "a\\south.csv", second, strlen(second), 0, NULL));
    return at_end(importer, free_import);
}

static inline galloper_scenario *scenario_of(const galloper_import *importer)
{
    galloper_scenario *scenario = NULL;
    galloper_error error = {.message = ""};
    (void)galloper_import_scenario(importer, &scenario, &error);
    assert_text(error.message, "");
    return own_scenario(scenario);
}

static inline const char *cell(const galloper_scenario *scenario, int32_t piece, const char *column)
{
    return TEXT(galloper_scenario_text, scenario, GALLOPER_PART_PIECE, piece, column);
}

/* A column of every piece, with a dot in front for each level down: "Ney|.Foy|..Line". */
static inline const char *tree_of(const galloper_scenario *scenario, const char *column)
{
    char tree[2048] = "";
    for (int32_t piece = 0; piece < NUMBER(galloper_scenario_count, scenario, GALLOPER_PART_PIECE);
         piece++) {
        int depth = -1;
        for (int32_t above = piece; above != GALLOPER_NONE; depth++)
            above = NUMBER(galloper_scenario_get, scenario, above, GALLOPER_ATTRIBUTE_COMMANDER);
        (void)snprintf(tree + strlen(tree), sizeof tree - strlen(tree), "%s%.*s%s",
                       piece ? "|" : "", depth, "........", cell(scenario, piece, column));
    }
    return format("%s", tree);
}

#endif
