/* Files that are written whole or not at all, and that outlast a loss of power. */
#define _GNU_SOURCE /* NOLINT: for O_TMPFILE */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common.h"

/* A file that is being written, and is not yet in its place. */
typedef struct {
  FILE *file;
  const char *folder;
  const char *path;
  const char *hidden; /* the name that it goes by until then, if it needs one */
  bool is_named;
  bool replaces;
} Draft;

/* Where the file system allows, a draft has no name, so that a kill leaves nothing behind. */
static bool open_draft(Draft *draft) {
  struct stat old;
  bool has_old = stat(draft->path, &old) == 0;
  mode_t mode = has_old ? old.st_mode & 07777 : 0666;
  int number = -1;
#if defined(O_TMPFILE) && !defined(__EMSCRIPTEN__)
  number = open(draft->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
#endif
  if (number < 0) {
    number = open(draft->hidden, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
    draft->is_named = number >= 0;
  }
  if (number < 0) return false;
  /* The umask has had its say in `mode`, and the old file's must stand. */
  if (has_old) fchmod(number, mode);
  draft->file = fdopen(number, "wb");
  if (!draft->file) close(number);
  return draft->file != NULL;
}

static bool give_name(const Draft *draft, const char *name) {
  char nameless[40];
  (void)snprintf(nameless, sizeof nameless, "/proc/self/fd/%d", fileno(draft->file));
  return linkat(AT_FDCWD, nameless, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

static bool put_in_place(Draft *draft) {
  if (fflush(draft->file) != 0 || ferror(draft->file) || fsync(fileno(draft->file)) != 0)
    return false;
  /* A link, unlike a rename, fails if another process has taken the name meanwhile. */
  if (!draft->is_named && !draft->replaces) return give_name(draft, draft->path);
  if (!draft->replaces && access(draft->path, F_OK) == 0) {
    errno = EEXIST;
    return false;
  }
  draft->is_named = draft->is_named || give_name(draft, draft->hidden);
  if (!draft->is_named || rename(draft->hidden, draft->path) != 0) return false;
  draft->is_named = false;
  return true;
}

/* A name is durable only once its folder is. */
static void sync_folder(const char *folder) {
  int number = open(folder, O_RDONLY | O_CLOEXEC);
  if (number < 0) return;
  fsync(number);
  close(number);
}

/* Returns Lua's status, with any error on the stack. */
static int pour(lua_State *L, int pieces, FILE *file) {
  while (!ferror(file)) {
    lua_pushvalue(L, pieces);
    int status = lua_pcall(L, 0, 1, 0);
    if (status != LUA_OK) return status;
    size_t size = 0;
    const char *piece = lua_tolstring(L, -1, &size);
    if (piece) (void)fwrite(piece, 1, size, file);
    int failure = errno;
    lua_pop(L, 1);
    errno = failure;
    if (!piece) break;
  }
  return LUA_OK;
}

/* write(folder, path, hidden, pieces, replaces) returns nothing, or why it failed. */
static int write_whole(lua_State *L) {
  enum { FOLDER = 1, PATH, HIDDEN, PIECES, REPLACES };
  Draft draft = {.folder = luaL_checkstring(L, FOLDER),
                 .path = luaL_checkstring(L, PATH),
                 .hidden = luaL_checkstring(L, HIDDEN),
                 .replaces = lua_toboolean(L, REPLACES)};
  luaL_checktype(L, PIECES, LUA_TFUNCTION);
  bool is_open = open_draft(&draft);
  int status = is_open ? pour(L, PIECES, draft.file) : LUA_OK;
  bool is_written = is_open && status == LUA_OK && put_in_place(&draft);
  int failure = errno;
  if (is_open) (void)fclose(draft.file);
  if (draft.is_named) unlink(draft.hidden);
  if (status != LUA_OK) return lua_error(L);
  if (is_written) {
    sync_folder(draft.folder);
    return 0;
  }
  lua_pushstring(L, strerror(failure));
  return 1;
}

/* lock(descriptor, waits) returns false if another process has it. Closing the file lets go. */
static int lock(lua_State *L) {
  int how = lua_toboolean(L, 2) ? LOCK_EX : LOCK_EX | LOCK_NB;
  lua_pushboolean(L, flock((int)luaL_checkinteger(L, 1), how) == 0 || errno != EWOULDBLOCK);
  return 1;
}

int luaopen_host_disk(lua_State *L) {
  static const luaL_Reg functions[] = {{"write", write_whole}, {"lock", lock}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
