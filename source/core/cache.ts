type Cache<Key, Value> = {get(key: Key): Value | undefined; set(key: Key, value: Value): unknown};

/** The value under a key in a `Map` or `WeakMap`. It is made and stored first if it is missing, or no longer valid. */
export function cached<Key, Value>(
	cache: Cache<Key, Value>,
	key: Key,
	make: () => NoInfer<Value>,
	isValid = (_: Value) => true,
): Value {
	const known = cache.get(key);
	if (known !== undefined && isValid(known)) return known;
	const value = make();
	cache.set(key, value);
	return value;
}
