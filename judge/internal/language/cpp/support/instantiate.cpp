// A GCC plugin, loaded only while the prelude is precompiled.
//
// GCC instantiates function templates at the end of a file, and writes a
// precompiled header before that, so every compile would repeat the work for
// the whole standard library. This does it once, at the prelude's end, as
// Clang's -fpch-instantiate-templates does.
//
// GCC's plugin headers are seldom installed, hence these declarations. A GCC
// that lacks one refuses the plugin, and the prelude is precompiled without it.
union tree_node;
tree_node *get_identifier(const char *name);
tree_node *get_namespace_binding(tree_node *scope, tree_node *name);
void instantiate_pending_templates(int retries);

static void declared(void *declaration, void *) {
    if (declaration && declaration == get_namespace_binding(nullptr, get_identifier("gavel_end_of_prelude")))
        instantiate_pending_templates(0);
}

extern "C" {
int get_named_event_id(const char *name, int insert);
void register_callback(const char *plugin, int event, void (*callback)(void *, void *), void *data);

int plugin_is_GPL_compatible;

int plugin_init(void *, void *) {
    register_callback("instantiate", get_named_event_id("PLUGIN_FINISH_DECL", 0), declared, nullptr);
    return 0;
}
}
