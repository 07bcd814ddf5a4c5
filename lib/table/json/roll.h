/* A roll under the protocol's keys. */
#ifndef GLPR_TABLE_JSON_ROLL_H
#define GLPR_TABLE_JSON_ROLL_H

#include "io/json.h"

/* Adds members to an open object. */
void glpr_json_request(glpr_json *out, const galloper_request *request,
                       const galloper_rules *rules);

void glpr_json_result(glpr_json *out, const char *key, const galloper_result *result,
                      const galloper_rules *rules);

#endif
