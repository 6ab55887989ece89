// Writes a function's result as JSON.
#include "internal.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

struct gavel_buffer gavel_result;

void gavel_write(const char *text) { gavel_append(&gavel_result, text, strlen(text)); }

void gavel_write_integer(long long value) {
    char text[24];
    gavel_append(&gavel_result, text, sprintf(text, "%lld", value));
}

void gavel_write_float(double value) {
    char text[32];
    if (isnan(value)) gavel_write("NaN");
    else if (isinf(value)) gavel_write(value > 0 ? "Infinity" : "-Infinity");
    else gavel_append(&gavel_result, text, sprintf(text, "%.17g", value));
}

void gavel_write_string(const char *text, size_t length) {
    gavel_write("\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = text[i];
        char escape[8];
        if (byte < ' ' || byte == '"' || byte == '\\') gavel_append(&gavel_result, escape, sprintf(escape, "\\u%04x", byte));
        else gavel_append(&gavel_result, &byte, 1);
    }
    gavel_write("\"");
}

static const void *follow(const void *node, size_t offset) { return *(void *const *)((const char *)node + offset); }

static void write_value(const struct gavel_node *shape, const void *node) {
    gavel_write_integer(*(const int *)((const char *)node + shape->value));
}

// Brent's method: a path that loops meets the node it passed at the last depth that was a power of two.
// Subtrees may be shared, so a node seen twice elsewhere is no fault.
static void refuse_cycle(const struct gavel_node *shape, const void *node, const void *mark, size_t depth) {
    for (; node; node = follow(node, shape->second), depth++) {
        if (node == mark) {
            fputs("The returned nodes form a cycle.\n", stderr);
            gavel_reply("error", "", 0);
        }
        if ((depth & (depth - 1)) == 0) mark = node;
        if (shape->first != shape->second) refuse_cycle(shape, follow(node, shape->first), mark, depth + 1);
    }
}

void gavel_write_list_node(const struct gavel_node *shape, const void *head) {
    gavel_write("[");
    refuse_cycle(shape, head, NULL, 1);
    for (const void *node = head; node; node = follow(node, shape->first)) {
        if (node != head) gavel_write(",");
        write_value(shape, node);
    }
    gavel_write("]");
}

void gavel_write_tree_node(const struct gavel_node *shape, const void *root) {
    gavel_write("[");
    refuse_cycle(shape, root, NULL, 1);
    struct gavel_buffer queue = {0};
    gavel_append(&queue, &root, sizeof root);
    size_t end = gavel_result.length;
    for (size_t next = 0; next < queue.length / sizeof root; next++) {
        const void *node = ((const void **)queue.data)[next];
        if (next > 0) gavel_write(",");
        if (!node) {
            gavel_write("null");
            continue;
        }
        write_value(shape, node);
        end = gavel_result.length;
        const void *children[] = {follow(node, shape->first), follow(node, shape->second)};
        gavel_append(&queue, children, sizeof children);
    }
    gavel_release(&queue);
    gavel_result.length = end; // drops the trailing nulls
    gavel_write("]");
}
