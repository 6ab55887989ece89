#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string name;
    int a, b, sum = 0;
    std::cout << "Name: ";
    std::getline(std::cin, name);
    std::cout << "Hello, " << name << "\nTwo: ";
    std::cin >> a >> b;
    std::cout << a + b << '\n';
    while (std::cout << "> " && std::cin >> a) sum += a;
    std::cout << sum << '\n';
}
