#include "specimens.h"

const subject tally_subject = {0};
