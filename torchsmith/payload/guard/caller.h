/* What the guard must know of the process that makes a call. library.c and tracer.c define it. */

static bool path_of(int folder, long address, char *path); /* with no text, the open file's own */
static void copy_from(long address, void *copy, size_t size);
static const char *in_proc(const char *name);
static void say_refused(const char *path);

static long word_at(long address) {
  long word;
  copy_from(address, &word, sizeof word);
  return word;
}

/* Joins what `effect_of` gives for each word of a list in its folder under /proc. */
static int effects_in(const char *list, int (*effect_of)(const char *)) {
  FILE *words = fdopen(plain_open(in_proc(list), O_RDONLY, 0), "r");
  if (!words) return 0;
  char *word = NULL;
  int effects = 0;
  for (size_t room = 0; getdelim(&word, &room, 0, words) > 0;) effects |= effect_of(word);
  free(word), fclose(words);
  return effects;
}

enum { COMPILES = 1, HAS_OUTPUT = 2 };

static int effect_of_flag(const char *word) {
  return !strcmp(word, "-c") ? COMPILES : !strcmp(word, "-o") ? HAS_OUTPUT : 0;
}

/* A compile names its own inputs, whichever cache or worker its launcher asks. */
static bool is_compiling(void) {
  return effects_in("cmdline", effect_of_flag) == (COMPILES | HAS_OUTPUT);
}
