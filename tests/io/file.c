/* Files on disk: limits, failures, and atomic writing. */
#include "fixtures.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char folder[] = "/tmp/galloper-test-XXXXXX";

static const char *in_folder(const char *name)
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

static void remove_folder(void *path)
{
    each_file(unlink);
    rmdir(path);
}

static void make_folder(void)
{
    assert_that(mkdtemp(folder));
    at_end(folder, remove_folder);
}

static int turns_in(const char *name)
{
    galloper_rules *rules;
    assert_ok(galloper_rules_load(in_folder(name), 0, &rules, NULL));
    return NUMBER(galloper_rules_get, own_rules(rules), "turns");
}

TEST(each_kind_of_file_is_saved_and_loaded)
{
    make_folder();
    galloper_scenario *scenario = scenario_named("quatre-bras");
    galloper_game *game = game_from("clausewitz", scenario, "disk");
    play(game, "next; roll");
    assert_ok(galloper_scenario_save(scenario, in_folder("roster"), 0, NULL));
    assert_ok(galloper_game_save(game, in_folder("game"), 0, NULL));

    galloper_scenario *loaded;
    galloper_game *resumed;
    assert_ok(galloper_scenario_load(in_folder("roster"), 0, &loaded, NULL));
    assert_ok(galloper_game_load(in_folder("game"), 0, GALLOPER_DAMAGE_REFUSE, &resumed, NULL));
    assert_text(TEXT(galloper_scenario_write, own_scenario(loaded)),
                TEXT(galloper_scenario_write, scenario));
    assert_text(TEXT(galloper_game_hash, own_game(resumed)), TEXT(galloper_game_hash, game));
    assert_int(each_file(NULL), 2);
}

TEST(a_write_that_fails_leaves_the_old_file_and_nothing_else)
{
    make_folder();
    assert_ok(galloper_rules_save(rules_from("clausewitz turns=7"), in_folder("rules"), 0, NULL));
    const galloper_rules *other = rules_from("clausewitz turns=8");
    assert_error(GALLOPER_ERROR_LIMIT, "limit of 100 bytes", galloper_rules_save, other,
                 in_folder("rules"), 100);

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    galloper_error error;
    const galloper_status status = galloper_rules_save(other, in_folder("rules"), 0, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_status(status, GALLOPER_ERROR_SYSTEM);
    assert_int(error.system, EFBIG);
    assert_int(turns_in("rules"), 7);
    assert_int(each_file(NULL), 1);
}

TEST(saving_keeps_a_link_and_the_mode)
{
    make_folder();
    assert_ok(galloper_rules_save(rules_from("clausewitz"), in_folder("real"), 0, NULL));
    assert_int(chmod(in_folder("real"), 0640), 0);
    assert_int(symlink("real", in_folder("link")), 0);
    assert_ok(galloper_rules_save(rules_from("clausewitz turns=9"), in_folder("link"), 0, NULL));
    struct stat about;
    assert_int(lstat(in_folder("link"), &about), 0);
    assert_that(S_ISLNK(about.st_mode));
    assert_int(stat(in_folder("real"), &about), 0);
    assert_int(about.st_mode & 0777, 0640);
    assert_int(turns_in("real"), 9);
}

TEST(what_is_not_a_file_is_never_replaced)
{
    make_folder();
    const galloper_rules *rules = rules_from("clausewitz");
    assert_int(mkfifo(in_folder("pipe"), 0600), 0);
    assert_int(assert_error(GALLOPER_ERROR_SYSTEM, "cannot write", galloper_rules_save, rules,
                            in_folder("pipe"), 0)
                   ->system,
               ENOTSUP);
    assert_int(
        assert_error(GALLOPER_ERROR_SYSTEM, folder, galloper_rules_save, rules, folder, 0)->system,
        EISDIR);
    assert_int(assert_error(GALLOPER_ERROR_SYSTEM, "no/rules", galloper_rules_save, rules,
                            in_folder("no/rules"), 0)
                   ->system,
               ENOENT);
}

TEST(a_file_that_cannot_be_read_is_named)
{
    make_folder();
    galloper_scenario *scenario;
    assert_int(assert_error(GALLOPER_ERROR_SYSTEM, "missing.csv", galloper_scenario_load,
                            in_folder("missing.csv"), 0, &scenario)
                   ->system,
               ENOENT);
    assert_int(assert_error(GALLOPER_ERROR_SYSTEM, "cannot read", galloper_scenario_load, folder, 0,
                            &scenario)
                   ->system,
               EISDIR);
}

TEST(a_file_over_the_limit_is_refused_unless_it_is_raised)
{
    make_folder();
    galloper_rules *rules = rules_from("clausewitz");
    assert_ok(galloper_rules_save(rules, in_folder("large"), 0, NULL));
    assert_int(truncate(in_folder("large"), GALLOPER_LIMIT_FILE + 1), 0);
    assert_error(GALLOPER_ERROR_LIMIT, "16777216", galloper_rules_load, in_folder("large"), 0,
                 &rules);
    assert_error(GALLOPER_ERROR_SYNTAX, "NUL", galloper_rules_load, in_folder("large"), UINT64_MAX,
                 &rules);
    assert_error(GALLOPER_ERROR_LIMIT, "limit of 9999 bytes", galloper_rules_load, "/dev/zero",
                 9999, &rules);
    assert_error(GALLOPER_ERROR_LIMIT, "limit of 3 bytes", galloper_rules_read, "#..\n", 4, 3,
                 &rules);
}
