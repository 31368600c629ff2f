// The packed normals of a real mesh have unit length, and encode back to the same bytes.

#include <math.h>

#include "check.h"

enum { NORMAL_OFFSET = 12 };

// Reads the number after the next `key` in the index, and moves past the key.
static size_t next_number(const char **text, const char *key) {
    *text = strstr(*text, key);
    CHECK(*text);
    *text += strlen(key);
    return strtoul(*text, NULL, 10);
}

int main(void) {
    size_t size, index_size, total = 0;
    unsigned char *mesh = read_corpus("data/sdkmesh/Squid.sdkmesh", &size);
    unsigned char *copy = read_corpus("data/sdkmesh/Squid.sdkmesh", &size);
    char *index = (char *)read_corpus("data/sdkmesh/index.json", &index_size);
    index[index_size - 1] = 0;
    const char *cursor = strstr(index, "\"Squid.sdkmesh\"");
    CHECK(cursor);

    for (int buffer = 0; buffer < 27; buffer++) {
        const size_t start = next_number(&cursor, "\"offset\":") + NORMAL_OFFSET;
        const size_t stride = next_number(&cursor, "\"stride\":");
        const size_t count = next_number(&cursor, "\"count\":");
        float *normals = malloc(count * 16);
        CHECK_OK(XMLoadXDecN4Stream(normals, 16, (const XMXDECN4 *)(mesh + start), stride, count));
        if (buffer == 0) CHECK(normals[0] == (float)(3.0 / 511) && normals[2] == (float)(-498.0 / 511));
        for (size_t i = 0; i < count; i++) {
            const float *n = normals + 4 * i;
            CHECK(fabs(sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]) - 1) < 0.004);
            memset(copy + start + i * stride, 0xEE, 4);
        }
        CHECK_OK(XMStoreXDecN4Stream((XMXDECN4 *)(copy + start), stride, normals, 16, count));
        total += count;
        free(normals);
    }
    CHECK_EQUAL(total, 17721);
    CHECK(!memcmp(copy, mesh, size));
    free(mesh);
    free(copy);
    free(index);
    return 0;
}
