import { z } from 'zod';
import { MAX_HEIGHT, MAX_SITE } from '../base/limits.ts';

// The schemas of ids, places and heights, which all parts of the world share.

export const idSchema = z.int().positive();
export const countSchema = z.int().nonnegative();
const whole = z.int().min(-MAX_SITE).max(MAX_SITE);
/** Millimetres from the datum. */
export const heightSchema = z
  .int()
  .min(-MAX_HEIGHT * 2000)
  .max(MAX_HEIGHT * 2000);
/** Millimetres east or south. */
export const offsetSchema = z
  .int()
  .min(-MAX_SITE * 1000)
  .max(MAX_SITE * 1000);
export const cellSchema = z.tuple([whole, whole]).readonly();
export const cellRectSchema = z.strictObject({ x0: whole, y0: whole, x1: whole, y1: whole });
/** A cell, and a height for it. */
export const cellLevelSchema = z.tuple([whole, whole, heightSchema]).readonly();
