/* Having the kernel signal the calls that a program or a library makes without libc.
 * Include places.h and signals.h first. */
#include <link.h>

/* The library stands in for libc's functions, and the loader's files are reported by name. */
static bool needs_no_trap(const struct dl_phdr_info *loaded) {
  const char *name = basename(loaded->dlpi_name);
  return !strncmp(name, "libc.so", 7) || !strncmp(name, "libpthread.so", 13) ||
         !strncmp(name, "linux-vdso.so", 13) || !strcmp(loaded->dlpi_name, library) ||
         !strncmp(name, "ld-linux", 8);
}

/* Whether a library has constructors, and lacks the hook that would call us before them. */
static bool starts_unwatched(const struct dl_phdr_info *loaded, const Elf64_Phdr *dynamic) {
  size_t names = 0, size = 0, base = loaded->dlpi_addr;
  bool has_constructors = false;
  for (const Elf64_Dyn *entry = (void *)(base + dynamic->p_vaddr); entry->d_tag; entry++) {
    has_constructors |= entry->d_tag == DT_INIT || entry->d_tag == DT_INIT_ARRAY;
    if (entry->d_tag == DT_STRTAB) names = entry->d_un.d_ptr + (entry->d_un.d_ptr < base) * base;
    if (entry->d_tag == DT_STRSZ) size = entry->d_un.d_val;
  }
  return has_constructors && !memmem((char *)names, size, "__gmon_start__", 15);
}

/* Its code is done, unless another file has taken its address since. */
static struct object {
  size_t base, unloads;
  long inode, changed;
} *object_at(size_t base) {
  enum { MOST = 4096 };
  static struct object objects[MOST];
  static size_t count;
  for (size_t n = 0; n < count && n < MOST; n++)
    if (objects[n].base == base) return &objects[n];
  struct object *added = &objects[count++ % MOST];
  *added = (struct object){base, -1};
  return added;
}

static int add_object(struct dl_phdr_info *loaded, size_t size, void *filter) {
  struct object *known = object_at(loaded->dlpi_addr), was = *known;
  if (was.unloads == loaded->dlpi_subs || needs_no_trap(loaded)) return 0;
  const char *name = *loaded->dlpi_name ? loaded->dlpi_name : "/proc/self/exe";
  struct stat file = {0};
  bool exists = !plain_stat(AT_FDCWD, name, &file, 0), has_places = false;
  long changed = file.st_ctim.tv_sec * 1000000000 + file.st_ctim.tv_nsec;
  *known = (struct object){was.base, loaded->dlpi_subs, file.st_ino, changed};
  if (exists && was.inode == known->inode && was.changed == changed) return 0;
  const Elf64_Phdr *part = loaded->dlpi_phdr, *dynamic = NULL;
  for (; part < loaded->dlpi_phdr + loaded->dlpi_phnum; part++) {
    if (part->p_type == PT_DYNAMIC) dynamic = part;
    if (part->p_type == PT_LOAD && part->p_flags & PF_X && part->p_flags & PF_R)
      has_places |= add_code(filter, name, exists ? &file : NULL, (char *)loaded->dlpi_addr,
                             (struct span){part->p_vaddr, part->p_vaddr + part->p_filesz});
  }
  if (has_places && *loaded->dlpi_name && dynamic && starts_unwatched(loaded, dynamic))
    report_opaque(name);
  return 0;
}

/* As a callback, this holds the loader's lock. */
static int add_all(struct dl_phdr_info *first, size_t size, void *data) {
  static struct sock_filter rules[BPF_MAXINSNS];
  static unsigned long long loads;
  if (loads == first->dlpi_adds) return 1;
  loads = first->dlpi_adds;
  struct filter filter = {rules, BPF_MAXINSNS};
  dl_iterate_phdr(add_object, &filter);
  install_filter(&filter);
  return 1;
}

static void trap_new_code(void) {
  int before = errno;
  if (has_signal) dl_iterate_phdr(add_all, NULL);
  errno = before;
}

/* These two are for a library that lacks gprof's hook. What the loader finds by most names depends
 * on who asks, so those calls must be jumps. */
void *guard_dlopen(PATH, int flags) __asm__("dlopen");
void *guard_dlopen(PATH, int flags) {
  static void *(*next)(const char *, int);
  if (!next) next = dlsym(RTLD_NEXT, "dlopen");
  if (!path || !strchr(path, '/') || strchr(path, '$')) return next(path, flags);
  report("probed", AT_FDCWD, path);
  void *loaded = next(path, flags);
  trap_new_code();
  return loaded;
}

void *guard_dlsym(void *loaded, const char *name) __asm__("dlsym");
void *guard_dlsym(void *loaded, const char *name) {
  static void *(*next)(void *, const char *);
  if (!next) next = dlvsym(RTLD_NEXT, "dlsym", FIRST_VERSION);
  if (loaded != RTLD_NEXT) trap_new_code();
  return next(loaded, name);
}
