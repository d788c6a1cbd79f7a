import { z } from 'zod';
import { levelSchemaOf } from '../core/levels/schema.ts';
import type { Content } from '../core/state/content.ts';
import { contentSchema } from '../core/state/content.ts';

/** A designer's content is laid over the shipped content, so outside lists no field has to be there. */
function optional(node: unknown): unknown {
  if (typeof node !== 'object' || node === null || Array.isArray(node)) return node;
  const kept = Object.entries(node).filter(([key, value]) => key !== 'required' || !Array.isArray(value));
  return Object.fromEntries(kept.map(([key, value]) => [key, key === 'items' ? value : optional(value)]));
}

/** JSON Schemas for text editors, by the name of their file. */
export function jsonSchemas(content: Content): Record<string, object> {
  const described = (schema: z.ZodType): { properties?: object } =>
    z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  const tables = Object.entries(contentSchema.shape).map(([name, schema]) => {
    const { propertyNames: _names, ...table } = optional(described(schema)) as {
      properties?: object;
      propertyNames?: object;
    };
    return [
      `${name}.schema.json`,
      { ...table, properties: { $schema: { type: 'string' }, ...table.properties } },
    ];
  });
  return { ...Object.fromEntries(tables), 'level.schema.json': described(levelSchemaOf(content)) };
}
