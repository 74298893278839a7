# The ways to make an amount from coins.
amount = int(input())
coins = list(map(int, input().split()))
# ways[total]: the ways to pay {total} with the coins so far
ways = [1] + [0] * amount
for coin in coins:
    for total in range(coin, amount + 1):
        # no coin of {coin}, or one more of it
        ways[total] += ways[total - coin]
print(ways[amount])
