/* Saving keeps a file's access list on Linux, and everybody's rights when its owner changes. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*): for setgroups() */

#include "fixtures.h"
#include "folder.h"

#include <errno.h>
#include <grp.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACCESS "system.posix_acl_access"

/* A list as the kernel keeps it. These users and groups have ids of one byte. */
#define LIST(...)                                                                                  \
    {                                                                                              \
        2, 0, 0, 0, __VA_ARGS__                                                                    \
    }
#define PLAIN(tag, rights) tag, 0, rights, 0, 255, 255, 255, 255
#define OWNER(rights) PLAIN(1, rights)
#define USER(id, rights) 2, 0, rights, 0, id, 0, 0, 0
#define GROUP(rights) PLAIN(4, rights)
#define MASK(rights) PLAIN(16, rights)
#define OTHERS(rights) PLAIN(32, rights)

enum {
    HOST = 201,
    GUEST,
    READER,
    STRANGER,
    CLUB,
    VISITORS
};

static const uint8_t shared[] =
    LIST(OWNER(6), USER(GUEST, 6), USER(READER, 4), GROUP(4), MASK(6), OTHERS(0));

/* False if the file system has no lists. */
static bool set_list(const char *path, const char *name, const uint8_t *list, size_t size)
{
    const bool is_set = setxattr(path, name, list, size, 0) == 0;
    assert_that(is_set || errno == ENOTSUP || errno == EINVAL);
    return is_set;
}

static galloper_status save(void)
{
    return galloper_rules_save(rules_from("clausewitz"), in_folder("game"), 0, NULL);
}

static int rights_here(void)
{
    const char *path = in_folder("game");
    return 4 * !access(path, R_OK) + 2 * !access(path, W_OK) + !access(path, X_OK);
}

static int saving_here(void)
{
    return (int)save();
}

static int as_user(uid_t user, gid_t group, int (*act)(void))
{
    const pid_t child = fork();
    if (child == 0)
        _exit(setgroups(0, NULL) || setgid(group) || setuid(user) ? 99 : act());
    int status = 0;
    assert_int(waitpid(child, &status, 0), child);
    assert_that(WIFEXITED(status));
    return WEXITSTATUS(status);
}

TEST(saving_keeps_the_list)
{
    make_folder();
    put_file("game", "old");
    const bool has_lists = set_list(in_folder("game"), ACCESS, shared, sizeof shared);
    assert_ok(save());
    uint8_t found[sizeof shared];
    const ssize_t size = getxattr(in_folder("game"), ACCESS, found, sizeof found);
    assert_int(size, has_lists ? (ssize_t)sizeof shared : -1);
    assert_that(!has_lists || memcmp(found, shared, sizeof shared) == 0);
}

TEST(a_file_with_no_list_gains_none_from_its_folder)
{
    const char *folder = make_folder();
    put_file("game", "old");
    assert_int(chmod(in_folder("game"), 0660), 0);
    (void)set_list(folder, "system.posix_acl_default", shared, sizeof shared);
    assert_ok(save());
    assert_int(getxattr(in_folder("game"), ACCESS, NULL, 0), -1);
    struct stat about;
    assert_int(stat(in_folder("game"), &about), 0);
    assert_int(about.st_mode & 0777, 0660);
}

/* The first time, the mask withholds the right to execute. It needs root, and access lists. */
TEST_EACH(nobody_gains_or_loses_when_players_save_in_turn, 2)
{
    static const uint8_t masked[] =
        LIST(OWNER(7), USER(GUEST, 6), USER(READER, 5), GROUP(5), MASK(6), OTHERS(0));
    assert_int(chmod(make_folder(), 0777), 0);
    put_file("game", "old");
    if (chown(in_folder("game"), HOST, CLUB) != 0 ||
        !set_list(in_folder("game"), ACCESS, _i ? shared : masked, sizeof shared))
        return;
    for (int turn = 0; turn < 4; turn++) {
        assert_int(
            turn % 2 ? as_user(HOST, CLUB, saving_here) : as_user(GUEST, VISITORS, saving_here), 0);
        assert_int(as_user(HOST, CLUB, rights_here) & 6, 6);
        assert_int(as_user(GUEST, VISITORS, rights_here) & 6, 6);
        assert_int(as_user(READER, VISITORS, rights_here), 4);
        assert_int(as_user(STRANGER, CLUB, rights_here), 4);
        assert_int(as_user(STRANGER, VISITORS, rights_here), 0);
    }
}
