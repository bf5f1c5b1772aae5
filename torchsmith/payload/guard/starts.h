/* libc's functions that start a program. Include wrap.h and programs.h first. */

static const char *tracer;
#define TRACER_WORDS tracer, library, view, folders, journal, seen ?: "", step ?: "", unwatched ?: ""

/* Finds a program as execvp does, if `searches`. Returns NULL unless the tracer must start it. */
static const char *to_trace(const char *name, bool searches, char *const *variables, char *path) {
  if (!folders || !tracer || is_left_to_tracer) return NULL;
  int effects = 0, before = errno;
  for (; variables && *variables; variables++) effects |= effect_of(*variables);
  const char *list = searches && !strchr(name, '/') ? getenv("PATH") ?: "/bin:/usr/bin" : "";
  bool found;
  do {
    struct stat file;
    int length = strcspn(list, ":");
    found = FORMAT(path, "%.*s%s%s", length, list, length ? "/" : "", name) &&
            !plain_stat(AT_FDCWD, path, &file, 0) && S_ISREG(file.st_mode) &&
            !plain_call(SYS_faccessat, AT_FDCWD, path, X_OK);
    report("probed", AT_FDCWD, path);
    list += length;
  } while (!found && *list++);
  found = found && (effects != IS_WATCHED || escapes(path));
  errno = before;
  return found ? path : NULL;
}

static size_t count_of(char *const *words) {
  size_t count = 0;
  while (words && words[count]) count++;
  return count;
}

/* Has `path` and `words` name the tracer, if need be. A child of vfork may not use the heap. */
#define THROUGH_TRACER(searches)                                                                   \
  const char *program = to_trace(path, searches, variables, a);                                    \
  size_t count = program ? count_of(words) : 0;                                                    \
  const char *own[] = {TRACER_WORDS, program};                                                     \
  char *longer[sizeof own / sizeof *own + count + 1];                                              \
  if (program) {                                                                                   \
    *(char **)mempcpy(mempcpy(longer, own, sizeof own), words, count * sizeof *words) = NULL;      \
    path = tracer, words = longer;                                                                 \
  }
#define COMMAND char *const *words, char *const *variables
#define SPAWN (void *child, PATH, const void *actions, const void *options, COMMAND)
WRAP(int, execve, (PATH, COMMAND), THROUGH_TRACER(false); return next(path, words, variables))
WRAP(int, execvpe, (PATH, COMMAND), THROUGH_TRACER(true); return next(path, words, variables))
WRAP(int, execv, (PATH, char *const *words), return guard_execve(path, words, environ))
WRAP(int, execvp, (PATH, char *const *words), return guard_execvpe(path, words, environ))
WRAP(int, posix_spawn, SPAWN, THROUGH_TRACER(false);
     return next(child, path, actions, options, words, variables))
WRAP(int, posix_spawnp, SPAWN, THROUGH_TRACER(true);
     return next(child, path, actions, options, words, variables))
WRAP(int, fexecve, (int number, COMMAND), snprintf(b, PATH_MAX, "/proc/self/fd/%d", number);
     if (!to_trace(b, false, variables, a)) return next(number, words, variables);
     fcntl(number, F_SETFD, 0); return guard_execve(b, words, variables))
WRAP(int, execveat, (int at, PATH, COMMAND, int flags),
     if (!*path) return guard_fexecve(at, words, variables);
     return spell_out(at, path, b) ? guard_execve(b, words, variables)
                                   : next(at, path, words, variables, flags))

/* Gathers a call's words, and leaves `rest` at whatever follows them. */
#define GATHER                                                                                     \
  va_list rest;                                                                                    \
  size_t count = 1;                                                                                \
  va_start(rest, first);                                                                           \
  for (char *word = first; word; word = va_arg(rest, char *)) count++;                             \
  va_end(rest);                                                                                    \
  char *words[count];                                                                              \
  va_start(rest, first);                                                                           \
  for (size_t n = 0; n < count; n++) words[n] = n ? va_arg(rest, char *) : first
WRAP(int, execl, (PATH, char *first, ...), GATHER; return guard_execve(path, words, environ))
WRAP(int, execlp, (PATH, char *first, ...), GATHER; return guard_execvpe(path, words, environ))
WRAP(int, execle, (PATH, char *first, ...), GATHER;
     return guard_execve(path, words, va_arg(rest, char **)))

/* libc starts these two's shell by itself, so that shell is told to start the tracer. */
static char *for_a_shell(const char *command) {
  char a[PATH_MAX], *text = NULL, *shell[] = {"sh", "-c", (char *)command, NULL};
  char *const *words = shell, *const *variables = environ;
  const char *path = "/bin/sh";
  THROUGH_TRACER(false);
  size_t size;
  FILE *quoted = program && command ? open_memstream(&text, &size) : NULL;
  if (!quoted) return NULL;
  for (fputs("exec", quoted); *words; words++, fputc('\'', quoted)) {
    fputs(" '", quoted);
    for (const char *c = *words; *c; c++) *c == '\'' ? fputs("'\\''", quoted) : fputc(*c, quoted);
  }
  fclose(quoted);
  return text;
}
WRAP(int, system, (const char *command), char *traced = for_a_shell(command);
     int status = next(traced ?: command); free(traced); return status)
WRAP(FILE *, popen, (const char *command, const char *mode), char *traced = for_a_shell(command);
     FILE *stream = next(traced ?: command, mode); free(traced); return stream)
