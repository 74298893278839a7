# fib(n): Fibonacci number {n}
def fib(n):
    if n < 2:
        return n  # the first two are given
    return fib(n - 1) + fib(n - 2)  # add the two before it


print(fib(int(input())))
