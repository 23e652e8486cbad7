"""The shortest way from town 1 to town n, by trying every road until none helps."""
n, m = map(int, input().split())
roads = [tuple(map(int, input().split())) for _ in range(m)]
roads += [(v, u, w) for u, v, w in roads]
distance = {1: 0}
has_changed = True
while has_changed:
    has_changed = False
    for u, v, w in roads:
        if u in distance and (v not in distance or distance[u] + w < distance[v]):
            distance[v] = distance[u] + w
            has_changed = True
print(distance.get(n, -1))
