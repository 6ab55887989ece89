#include "internal.h"

#include <string.h>
#include <sys/mman.h>

void gavel_reserve(struct gavel_buffer *buffer, size_t extra) {
    if (buffer->capacity - buffer->length >= extra) return;
    size_t capacity = buffer->capacity ? buffer->capacity : 1 << 16;
    while (capacity - buffer->length < extra) capacity *= 2;
    void *data = buffer->data ? mremap(buffer->data, buffer->capacity, capacity, MREMAP_MAYMOVE)
                              : mmap(NULL, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (data == MAP_FAILED) gavel_reply("memory", "", 0);
    buffer->data = data;
    buffer->capacity = capacity;
}

void gavel_append(struct gavel_buffer *buffer, const void *data, size_t length) {
    gavel_reserve(buffer, length);
    memcpy(buffer->data + buffer->length, data, length);
    buffer->length += length;
}

void gavel_release(struct gavel_buffer *buffer) {
    if (buffer->data) munmap(buffer->data, buffer->capacity);
    *buffer = (struct gavel_buffer){0};
}
