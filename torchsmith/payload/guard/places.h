/* Finding each place in a file's code that has the bytes of the system call's instruction.
 *
 * Most are parts of other instructions, and never fire. Include filter.h and programs.h first.
 */
#ifdef __x86_64__
static const char INSTRUCTION[] = {0x0F, 0x05};
#else
static const char INSTRUCTION[] = {0x01, 0x00, 0x00, 0xD4};
#endif

enum { LARGE_CODE = 1 << 17, MOST_PLACES = 4096 };

/* From the object's base. This is used under the loader's lock. */
static unsigned places[MOST_PLACES + 1];

struct span {
  size_t start, end;
};

/* NVIDIA's libraries map their kernels as code, and those have more places than filters can hold. */
static struct span instructions_in(const char *file_name, struct span part) {
  struct span found = {part.end, part.start};
  Elf64_Ehdr head;
  Elf64_Shdr section;
  int file = plain_open(file_name, O_RDONLY, 0);
  int count = read(file, &head, sizeof head) == sizeof head ? head.e_shnum : 0;
  for (int n = 0; n < count; n++) {
    if (pread(file, &section, sizeof section, head.e_shoff + n * sizeof section) != sizeof section)
      found = part;
    else if (section.sh_flags & SHF_EXECINSTR && section.sh_addr >= part.start &&
             section.sh_addr + section.sh_size <= part.end) {
      if (section.sh_addr < found.start) found.start = section.sh_addr;
      if (section.sh_addr + section.sh_size > found.end)
        found.end = section.sh_addr + section.sh_size;
    }
  }
  close(file);
  return found.start < found.end ? found : part;
}

/* Fills `places`, and returns their count. If that is the most, `rest` is what is left to search. */
static int search(const char *base, struct span *rest) {
  int count = 0;
  for (const char *at; count < MOST_PLACES; rest->start = at + 1 - base) {
    at = memmem(base + rest->start, rest->end - rest->start, INSTRUCTION, sizeof INSTRUCTION);
    if (!at) break;
    places[count++] = at + sizeof INSTRUCTION - base;
  }
  return count;
}

/* Returns their count, or -1. The last word is the count, which a file that was cut short lacks. */
static int read_places(const char *kept) {
  int file = plain_open(kept, O_RDONLY, 0);
  if (file < 0) return -1;
  int count = read(file, places, sizeof places) / (int)sizeof *places - 1;
  close(file);
  return count >= 0 && places[count] == (unsigned)count + 1 ? count : -1;
}

static void keep_places(const char *kept, int count) {
  static char partial[PATH_MAX];
  if (!FORMAT(partial, "%s.places", library)) return;
  plain_call(SYS_mkdirat, AT_FDCWD, partial, 0777);
  if (!FORMAT(partial, "%s.%d", kept, getpid())) return;
  places[count] = count + 1;
  int file = plain_open(partial, O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (write(file, places, (count + 1) * sizeof *places) > 0)
    plain_call(SYS_renameat, AT_FDCWD, partial, AT_FDCWD, kept);
  close(file);
}

/* Searching a compiler takes longer than most compiles, so the places in large code are kept.
 * `file` is NULL if that has gone. */
static void add_code(struct filter *filter, const char *name, const struct stat *file,
                     const char *base, struct span part) {
  static char kept[PATH_MAX];
  bool is_kept = file && part.end - part.start > LARGE_CODE &&
                 FORMAT(kept, "%s.places/%lx-%lx-%lx.%lx-%zx", library, file->st_dev, file->st_ino,
                        file->st_ctim.tv_sec, file->st_ctim.tv_nsec, part.start);
  int count = is_kept ? read_places(kept) : -1;
  if (count < 0) {
    bool are_many = false;
    if (is_kept) part = instructions_in(name, part);
    for (; (count = search(base, &part)) == MOST_PLACES; are_many = true)
      add_places(filter, base, places, count);
    if (is_kept && !are_many) keep_places(kept, count);
  }
  add_places(filter, base, places, count);
}
