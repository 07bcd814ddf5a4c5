#include "cli/inputs.h"

#include <stdlib.h>

const option roster_options[] = {{0}};

galloper_scenario *input_armies(const arguments *given, const file_bytes *first)
{
    const char *path = scenario_path(operand(given, 0));
    const file_bytes file = first ? *first : input_file(path, input_limit(given));
    galloper_scenario *scenario = NULL;
    galloper_error error;
    if (galloper_scenario_read(file.bytes, file.size, input_limit(given), &scenario, &error))
        fail_file(path, &error);
    if (!first)
        free(file.bytes);
    return scenario;
}
