/* SPDX-License-Identifier: 0BSD
 *
 * A gcc plugin for `#pragma torchsmith instantiate`, which ends a precompiled header.
 *
 * gcc puts off instantiating the templates that inline functions use until the end of a file, and
 * writes a precompiled header before that. Each user would then repeat half of the header's work.
 * clang has a flag for this. These declarations stand in for gcc's headers, which need GMP's.
 */
int plugin_is_GPL_compatible; /* gcc loads no plugin without it, hence the licence above */

int get_named_event_id(const char *name, int insert);
void register_callback(const char *plugin, int event, void (*callback)(void *, void *), void *data);
void register_pragma(const char *space, const char *name, void (*handler)(void *))
    __asm__("_Z17c_register_pragmaPKcS0_PFvP10cpp_readerE");
void instantiate_pending_templates(int retries) __asm__("_Z29instantiate_pending_templatesi");

static void instantiate(void *reader) { instantiate_pending_templates(0); }

static void add_pragma(void *event, void *data) {
  register_pragma("torchsmith", "instantiate", instantiate);
}

int plugin_init(void *about, void *version) {
  register_callback("instantiate", get_named_event_id("PLUGIN_PRAGMAS", 0), add_pragma, 0);
  return 0;
}
