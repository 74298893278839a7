# The ways to make an amount from coins.
amount = int(input())
coins = list(map(int, input().split()))
ways = [1] + [0] * amount
for coin in coins:
    for total in range(coin, amount + 1):
        ways[total] += ways[total - coin]
print(ways[amount])
