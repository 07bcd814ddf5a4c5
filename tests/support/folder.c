#include "folder.h"

#include "harness.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#define mkdir(path, mode) mkdir(path)
#endif

static char folder[1024];

const char *in_folder(const char *name)
{
    return format("%s/%s", folder, name);
}

static int each_file(int (*action)(const char *))
{
    int count = 0;
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            count += !action || action(in_folder(entry->d_name)) == 0;
    if (listing)
        closedir(listing);
    return count;
}

int files_in_folder(void)
{
    return each_file(NULL);
}

static void remove_folder(void *path)
{
    each_file(remove);
    rmdir(path);
}

const char *make_folder(void)
{
    const char *parent = getenv("TEMP") ? getenv("TEMP") : "/tmp";
    int tries = 0;
    do
        (void)snprintf(folder, sizeof folder, "%s/galloper-test-%ld-%d", parent, (long)getpid(),
                       tries);
    while (mkdir(folder, 0700) != 0 && ++tries < 100);
    assert_that(tries < 100);
    return at_end(folder, remove_folder);
}

const char *text_of(const char *name)
{
    return file_text(in_folder(name));
}

void put_file(const char *name, const char *text)
{
    FILE *file = fopen(in_folder(name), "wb");
    assert_that(file && fputs(text, file) >= 0 && fclose(file) == 0);
}
