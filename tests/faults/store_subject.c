#include "specimens.h"

const subject store_subject = {0};
