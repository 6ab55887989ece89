#include <stdio.h>

int main(void) {
    char name[20];
    int a, b, sum = 0;
    printf("Your name: ");
    scanf("%19s", name);
    printf("Hello, %s\nFirst: ", name);
    scanf("%d", &a);
    printf("Second: ");
    scanf("%d", &b);
    printf("%d\n", a + b);
    while (printf("> "), scanf("%d", &a) == 1) sum += a;
    printf("%d\n", sum);
}
