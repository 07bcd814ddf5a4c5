/* Imports, and the standalone handles as text. */
#include "good.h"
#include "harness.h"

#include <stdio.h>
#include <string.h>

static const char *const armies[] = {
    "Corps,Division,Unit,Commander,Quality\nI Corps,,,Aldous,1\n,1st Division,Line,,2\n,,Line,,3\n"
    "II Corps,,Hussars,Eckel,4\n",
    "Blue Army - Brandt (rating 2)\n  - 2 x Weir Horse (700, 4 squadrons)\n",
};

static galloper_import *importer;
static galloper_officer *loner;

static void make(const specimens *all)
{
    (void)all;
    assert_ok(galloper_import_new("rating=Quality", &importer, NULL));
    for (int i = 0; i < COUNT(armies); i++)
        assert_ok(galloper_import_read(importer, "a.csv", armies[i], strlen(armies[i]), 0, NULL));
    assert_ok(galloper_officer_new(GALLOPER_KIND_BRIGADIER, NULL, "Loner", &loner, NULL));
    assert_ok(galloper_officer_set_text(loner, "horse", "Marengo", NULL));
}

static void release(void)
{
    galloper_import_free(importer);
    galloper_officer_free(loner);
}

static const char *state(void)
{
    return format("%d", NUMBER(galloper_import_remarks, importer, NULL, 0));
}

static const char *text_for(const specimens *all, const function *called, const parameter *given)
{
    if (is_named("army_read *", called, given))
        return TEXT(galloper_army_write, all->armies[0]);
    if (is_named("officer_read *", called, given))
        return TEXT(galloper_officer_write, loner);
    if (is_named("bag_read *", called, given))
        return TEXT(galloper_bag_write, all->bag);
    if (is_named("adc_read *", called, given))
        return TEXT(galloper_adc_write, all->adc_on_map);
    return is_named("import_read *", called, given) ? armies[0] : NULL;
}

static bool import_argument(const specimens *all, const function *called, const parameter *given,
                            argument *good)
{
    static char bytes[HARNESS_BUFFER];
    const char *text = text_for(all, called, given);

    *good = (argument){0};
    if (is_named("import_* importer", called, given)) {
        good->pointer = importer;
    } else if (is_named("army_adopt officer", called, given)) {
        good->pointer = loner;
    } else if (is_named("import_* columns", called, given)) {
        good->pointer = (void *)"rating=Quality";
    } else if (is_named("import_remarks capacity", called, given)) {
        good->number = 10;
    } else if (is_named("import_load path", called, given)) {
        FILE *file = fopen("file", "w");
        assert_that(file && fputs(armies[0], file) >= 0 && fclose(file) == 0);
        good->pointer = (void *)"file";
    } else if (text && is_named("* bytes", called, given)) {
        (void)snprintf(bytes, sizeof bytes, "%s", text);
        good->pointer = bytes;
    } else if (text && is_named("* size", called, given)) {
        good->number = (int64_t)strlen(text);
    }
    return good->pointer || good->number;
}

const subject import_subject = {make, release, state, import_argument};
