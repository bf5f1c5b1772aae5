/* What caller.h asks for, where the caller is this process. Include wrap.h and servers.h first. */

static bool path_of(int folder, long address, char *path) {
  if (address && *(char *)address) return spell_out(folder, (char *)address, path);
  if (!spell_out(folder, "", path)) return false;
  path[strlen(path) - 1] = 0; /* the slash */
  return true;
}

static void copy_from(long address, void *copy, size_t size) {
  memcpy(copy, (void *)address, size);
}

static const char *in_proc(const char *name) {
  static __thread char path[32];
  snprintf(path, sizeof path, "/proc/self/%s", name);
  return path;
}

static void say_refused(const char *path) {
  dprintf(2, "torchsmith: " REFUSAL, program_invocation_name, path, view);
}
