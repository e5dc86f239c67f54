import { expose } from "comlink";
import { findWinnableDeal } from "../grade.ts";
import { createSearcher } from "./searcher.ts";

const services = { ...createSearcher(), findWinnableDeal };

export type Services = typeof services;

expose(services);
