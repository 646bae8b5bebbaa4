/** JSON in a text column, which reads the same on both engines. */
export type Json<Value> = string & { readonly holds?: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value);
}

export function fromJson<Value>(json: Json<Value>): Value {
  return JSON.parse(json) as Value;
}
