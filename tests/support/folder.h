/* An empty folder for a test, which is removed when the test ends. */
#ifndef TESTS_FOLDER_H
#define TESTS_FOLDER_H

/* Gives its path. */
const char *make_folder(void);

/* The path of a file in it. It lasts as TEXT() does. */
const char *in_folder(const char *name);

/* It lasts until the test ends. */
const char *text_of(const char *name);

void put_file(const char *name, const char *text);
int files_in_folder(void);

#endif
