import { expose } from "comlink";
import { tallyDeals } from "../tally.ts";

const services = { tallyDeals };

export type Services = typeof services;

expose(services);
