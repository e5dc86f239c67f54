import { expose } from "comlink";
import { findWinnableDeal } from "../winnable.ts";
import { createSearches } from "./searches.ts";

const services = { ...createSearches(), findWinnableDeal };

export type Services = typeof services;

expose(services);
