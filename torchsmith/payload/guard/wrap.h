/* Standing in for libc's functions. Include paths.h first. */
#include <dlfcn.h>

#ifdef __x86_64__
#define FIRST_VERSION "GLIBC_2.2.5"
#else
#define FIRST_VERSION "GLIBC_2.17"
#endif

static const char *guarded(int folder, const char *given, enum effect effect, char *path) {
  int before = errno;
  const char *safe = safe_path(folder, given, effect, path, &(bool){false});
  if (effect != STAYS) report(effect == READS ? "read" : "written", folder, safe);
  errno = before;
  return safe;
}

static enum effect of_mode(const char *mode) {
  return *mode != 'r' || strchr(mode, '+') ? FOLLOWS : READS;
}

/* Defines libc's `name`. The assembler name keeps that apart from what libc's headers declare. */
#define DEFINE(type, name, parameters, ...)                                                        \
  type guard_##name parameters __asm__(#name);                                                     \
  type guard_##name parameters { __VA_ARGS__; }

/* In the body of these, `next` is libc's own function, and `a` and `b` are room for paths.
 * Of a function that has changed, an older dlsym finds the first version, so name today's. */
#define WRAP(...) WRAP_SINCE(NULL, __VA_ARGS__)
#define WRAP_SINCE(version, type, name, parameters, ...)                                           \
  DEFINE(type, name, parameters, static type(*next) parameters;                                    \
         if (!next && version) next = dlvsym(RTLD_NEXT, #name, version ?: "");                     \
         if (!next) next = dlsym(RTLD_NEXT, #name);                                                \
         __attribute__((unused)) char a[PATH_MAX], b[PATH_MAX]; __VA_ARGS__)
#define WRAP_64(type, name, ...) WRAP(type, name, __VA_ARGS__) WRAP(type, name##64, __VA_ARGS__)
#define AT(effect) guarded(at, path, effect, a)
#define HERE(effect) guarded(AT_FDCWD, path, effect, a)
#define PATH const char *path
#define READ_MODE                                                                                  \
  va_list rest;                                                                                    \
  va_start(rest, flags);                                                                           \
  mode_t mode = va_arg(rest, mode_t);                                                              \
  va_end(rest)
