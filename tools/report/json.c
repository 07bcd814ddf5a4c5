/* A report as one JSON object. */
#include "cli/json.h"
#include "report/changes.h"
#include "report/report.h"

static void put_estimate(json_t *object, const galloper_estimate *estimate)
{
    const bool has_interval = estimate->known == GALLOPER_KNOWN_INTERVAL;
    put(object, "value", estimate->known ? json_real(estimate->value) : json_null());
    put(object, "low", has_interval ? json_real(estimate->low) : json_null());
    put(object, "high", has_interval ? json_real(estimate->high) : json_null());
}

static json_t *cell_json(const report *whole, const cell *each)
{
    const galloper_row *row = &each->row;
    json_t *object = json_object();
    put_text(object, "measure", galloper_name(GALLOPER_NAMES_MEASURE, row->measure));
    put_text(object, "shape", galloper_name(GALLOPER_NAMES_SHAPE, row->shape));
    put_text(object, "side", side_text(whole, row->side, "id"));
    put_text(object, "piece",
             row->piece == GALLOPER_NONE ? NULL : piece_text(whole, row->piece, "id"));
    put(object, "bin", topic_of(row).bins ? json_integer(row->bin) : json_null());
    put(object, "last", json_boolean(row->last));
    put_wide(object, "numerator", row->numerator);
    put_wide(object, "denominator", row->denominator);
    put_estimate(object, &row->estimate);

    json_t *difference = each->verdict ? json_object() : json_null();
    if (each->verdict) {
        put_estimate(difference, &each->difference);
        put_text(difference, "verdict", verdict_name(each->verdict));
    }
    put(object, "difference", difference);
    return object;
}

static json_t *run_json(const report *whole, int32_t index)
{
    const run *own = &whole->runs[index];
    const galloper_rules *rules = whole->trial->rules[index];
    json_t *changes = json_object();
    for (int32_t i = 0; i < galloper_setting_count(); i++) {
        const char *key = changed_key(own->preset_rules, rules, i);
        if (key)
            put_text(changes, key, rules_text(rules, key));
    }
    json_t *figures = json_array();
    for (int32_t i = 0; i < whole->figure_count; i++)
        if (whole->figures[i].cells[index].row.measure)
            append(figures, cell_json(whole, &whole->figures[i].cells[index]));

    json_t *object = json_object();
    put_text(object, "label", own->label);
    put_text(object, "preset", own->preset);
    put(object, "changes", changes);
    put_int(object, "games", (int64_t)own->summary.games);
    put_int(object, "steps", (int64_t)own->summary.steps);
    put(object, "inert", json_boolean(own->summary.inert));
    put(object, "figures", figures);
    return object;
}

static json_t *names_json(const galloper_scenario *scenario, galloper_part part)
{
    json_t *names = json_object();
    for (int32_t i = 0; i < scenario_count(scenario, part); i++)
        put_text(names, scenario_text(scenario, part, i, "id"),
                 scenario_text(scenario, part, i, "name"));
    return names;
}

void report_print_json(const report *whole)
{
    uint64_t steps = 0;
    json_t *runs = json_array();
    for (int32_t i = 0; i < whole->run_count; i++) {
        steps += whole->runs[i].summary.steps;
        append(runs, run_json(whole, i));
    }
    json_t *object = json_object();
    put_int(object, "games", (int64_t)whole->runs[0].summary.games);
    put_int(object, "steps", (int64_t)steps);
    put_text(object, "seed", whole->trial->seed);
    put_text(object, "commander", whole->commander);
    put_int(object, "revision", whole->runs[0].summary.revision);
    put(object, "interrupted", json_boolean(whole->trial->interrupted));
    put(object, "sides", names_json(whole->trial->scenario, GALLOPER_PART_SIDE));
    put(object, "pieces", names_json(whole->trial->scenario, GALLOPER_PART_PIECE));
    put(object, "runs", runs);
    print_json(object);
}
