import { expose } from "comlink";
import { findWinnableDeal } from "../winnable.ts";
import { createSearcher } from "./searcher.ts";

const services = { ...createSearcher(), findWinnableDeal };

export type Services = typeof services;

expose(services);
